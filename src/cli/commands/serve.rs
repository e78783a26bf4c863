use std::io::{ErrorKind, Write};

use crate::cli::args::ServeArgs;
use crate::cli::failure::{Failure, Outcome, Verdict, note};
use crate::serve;

pub(in crate::cli) fn serve(&ServeArgs { port }: &ServeArgs) -> Outcome {
    let failure = |error: std::io::Error| match error.kind() {
        ErrorKind::AddrInUse => Failure::from(format!(
            "port {port} is in use; name another with --port, or 0 for any free one"
        )),
        _ => format!("cannot serve on port {port}: {error}").into(),
    };
    let listener = serve::bind(port).map_err(failure)?;
    let address = listener.local_addr().map_err(failure)?;
    let announce = || {
        // The server is of use even if no one reads this.
        let _ = writeln!(std::io::stdout(), "http://{address}/");
        note("Open that address in a browser. Ctrl-C stops the server.");
    };
    serve::run(listener, announce).map_err(failure)?;
    Ok(Verdict::Sound)
}
