//! Whether the other end of a connection still waits for its answer.

use std::io;
use std::time::Duration;

use tokio::io::Interest;
use tokio::net::TcpStream;
use tokio::time::sleep;

/// A client that has closed its sending side looks just like one that has left. It gets this long,
/// so that a quick answer still reaches it.
const GRACE: Duration = Duration::from_millis(500);
const BETWEEN_LOOKS: Duration = Duration::from_millis(100);

/// A second handle on a connection, which is only watched and never read.
pub(super) struct Client(TcpStream);

impl Client {
    pub fn on(stream: TcpStream) -> io::Result<(TcpStream, Self)> {
        let stream = stream.into_std()?;
        let watched = TcpStream::from_std(stream.try_clone()?)?;
        Ok((TcpStream::from_std(stream)?, Self(watched)))
    }

    pub async fn has_left(&self) {
        // Nothing is read here, so from the first byte on the handle always counts as ready.
        while self.0.ready(Interest::READABLE).await.is_ok_and(|ready| !ready.is_read_closed()) {
            sleep(BETWEEN_LOOKS).await;
        }
        sleep(GRACE).await;
    }
}
