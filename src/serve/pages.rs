//! The pages that are served, and what a browser may let them do.

use std::sync::LazyLock;

use data_encoding::BASE64;
use sha2::{Digest, Sha256};

use crate::render::{Collection, Heading};
use crate::site::{self, Engine};

pub(super) const NOTHING_ALLOWED: &str = "default-src 'none'; frame-ancestors 'none'";

pub(super) fn at(path: &str) -> Option<String> {
    let index = if path.ends_with('/') { "index.html" } else { "" };
    site::page(&format!("{}{index}", path.strip_prefix('/')?), Engine::OnServer)
}

/// The hashes of a page's own elements of one kind.
fn hashes(page: &str, element: &str) -> String {
    let (open, close) = (format!("<{element}>"), format!("</{element}>"));
    let contents = page.split(&open).skip(1).filter_map(|rest| Some(rest.split_once(&close)?.0));
    contents.map(|text| format!(" 'sha256-{}'", BASE64.encode(&Sha256::digest(text)))).collect()
}

/// Allows a page its own script and style, by their hashes, and calls to this server alone. It must
/// hold no text from a request.
pub(super) fn policy(page: &str) -> String {
    // A collection's report is shown in a frame, which takes on the policy of the page around it.
    static REPORT: LazyLock<String> =
        LazyLock::new(|| Collection::default().into_html(&Heading::new(""), None));
    let [scripts, styles] =
        ["script", "style"].map(|kind| hashes(page, kind) + &hashes(&REPORT, kind));
    format!(
        "default-src 'none'; script-src{scripts}; style-src{styles}; connect-src 'self'; img-src data:; \
         frame-src blob:; base-uri 'none'; form-action 'none'; frame-ancestors 'self'"
    )
}
