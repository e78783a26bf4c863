//! Every job of whydoku, for JavaScript.

use wasm_bindgen::prelude::{JsError, wasm_bindgen};
use whydoku::commands::{self, Context, Limits};

/// Does the job of this name, such as `hint`, and gives what the command would write. The request is
/// a JSON object with the `puzzle` and the command's options.
///
/// # Errors
///
/// Throws the cause if the job cannot be done.
#[wasm_bindgen]
pub fn call(name: &str, request: &str) -> Result<String, JsError> {
    Ok(commands::call(name, request, &Context::new(Limits::SERVER))?.body)
}
