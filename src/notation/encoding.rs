//! Text in other encodings, as UTF-8. The engine for a browser asks the browser, since
//! `encoding_rs` would bring the tables of every encoding into the download.

#[cfg(not(all(feature = "browser", target_family = "wasm")))]
pub(crate) use by_library::{decoded, transcoded};
#[cfg(all(feature = "browser", target_family = "wasm"))]
pub(crate) use by_the_browser::{decoded, transcoded};

#[cfg(not(all(feature = "browser", target_family = "wasm")))]
mod by_library {
    use std::io::{self, Read};

    use encoding_rs::Encoding;
    use encoding_rs_io::DecodeReaderBytesBuilder;

    pub fn decoded(encoding: &'static Encoding, bytes: &[u8]) -> String {
        encoding.decode_without_bom_handling(bytes).0.into_owned()
    }

    /// With no encoding given a byte-order mark tells it, and UTF-8 passes unchecked.
    pub fn transcoded(
        encoding: Option<&'static Encoding>,
        input: impl Read,
    ) -> io::Result<impl Read> {
        let mut builder = DecodeReaderBytesBuilder::new();
        Ok(builder.encoding(encoding).utf8_passthru(true).strip_bom(true).build(input))
    }
}

#[cfg(all(feature = "browser", target_family = "wasm"))]
mod by_the_browser {
    use std::io::{self, Cursor, Read};

    use encoding_rs::{Encoding, UTF_8};
    use wasm_bindgen::prelude::wasm_bindgen;

    #[wasm_bindgen]
    extern "C" {
        type TextDecoder;

        #[wasm_bindgen(constructor)]
        fn new(encoding: &str) -> TextDecoder;

        #[wasm_bindgen(method)]
        fn decode(this: &TextDecoder, bytes: &[u8]) -> String;
    }

    pub fn decoded(encoding: &'static Encoding, bytes: &[u8]) -> String {
        TextDecoder::new(encoding.name()).decode(bytes)
    }

    /// An input is in memory here, so it is taken whole.
    pub fn transcoded(
        encoding: Option<&'static Encoding>,
        mut input: impl Read,
    ) -> io::Result<impl Read> {
        let mut bytes = Vec::new();
        input.read_to_end(&mut bytes)?;
        let (encoding, mark) = Encoding::for_bom(&bytes).unwrap_or((encoding.unwrap_or(UTF_8), 0));
        bytes.drain(..mark);
        Ok(Cursor::new(if encoding == UTF_8 { bytes } else { decoded(encoding, &bytes).into() }))
    }
}
