//! Cuts a stream into JSON documents, within limits, before anything is built from them.

use std::io::BufRead;

/// No step of ours comes near this, and parsing one takes many times its size.
const LARGEST_STEP: usize = 16 << 20;
/// The brackets around a step: the report's, those of `steps`, and its own.
const STEP_DEPTH: usize = 3;
const DEEPEST: usize = 100;

pub(crate) struct Document {
    /// The line that it starts on, counted from 1.
    pub line: usize,
    pub json: Vec<u8>,
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum DocumentError {
    #[error(transparent)]
    Io(#[from] std::io::Error),
    #[error("the report at line {0} is larger than the limit")]
    TooLarge(usize),
    #[error("the report at line {0} has a step larger than {max} MB", max = LARGEST_STEP >> 20)]
    StepTooLarge(usize),
    #[error("the report at line {0} nests more than {DEEPEST} deep")]
    TooDeep(usize),
    #[error("line {0} starts with {1:?}; a report starts with '{{'")]
    NoObject(usize, char),
}

/// The objects of a stream, whether one to a line or spread over many.
pub(crate) struct Documents<R> {
    input: R,
    largest: usize,
    line: usize,
    /// The last document was a single line, so a damaged one ends with its line too.
    is_line_by_line: bool,
}

#[derive(Default)]
struct Scan {
    depth: usize,
    in_string: bool,
    is_escaped: bool,
    step_size: usize,
}

impl Scan {
    fn take(&mut self, byte: u8) {
        match byte {
            _ if self.is_escaped => self.is_escaped = false,
            b'\\' if self.in_string => self.is_escaped = true,
            b'"' => self.in_string = !self.in_string,
            b'{' | b'[' if !self.in_string => self.depth += 1,
            b'}' | b']' if !self.in_string => self.depth -= 1,
            _ => {}
        }
        self.step_size = if self.depth >= STEP_DEPTH { self.step_size + 1 } else { 0 };
    }
}

impl<R: BufRead> Documents<R> {
    /// No document may be longer than `largest` bytes.
    pub fn new(input: R, largest: usize) -> Self {
        Self { input, largest, line: 1, is_line_by_line: false }
    }

    pub fn next(&mut self) -> Result<Option<Document>, DocumentError> {
        let Some(first) = self.skip_space()? else { return Ok(None) };
        let line = self.line;
        if first != b'{' {
            if !self.is_line_by_line {
                return Err(DocumentError::NoObject(line, first.into()));
            }
            self.input.skip_until(b'\n')?;
            self.line += 1;
            return Ok(Some(Document { line, json: vec![first] }));
        }
        let (mut json, mut scan, mut has_ended) = (Vec::new(), Scan::default(), false);
        while !has_ended {
            let chunk = self.input.fill_buf()?;
            has_ended = chunk.is_empty();
            let mut taken = 0;
            for &byte in chunk {
                taken += 1;
                scan.take(byte);
                self.line += usize::from(byte == b'\n');
                let is_cut = byte == b'\n'
                    && (scan.in_string
                        || self.is_line_by_line && json.len() + taken > 3 && self.line == line + 1);
                has_ended = scan.depth == 0 || is_cut;
                if has_ended || scan.depth > DEEPEST {
                    break;
                }
            }
            match () {
                () if scan.depth > DEEPEST => return Err(DocumentError::TooDeep(line)),
                () if scan.step_size > LARGEST_STEP => {
                    return Err(DocumentError::StepTooLarge(line));
                }
                () if json.len() + taken > self.largest => {
                    return Err(DocumentError::TooLarge(line));
                }
                () => json.extend_from_slice(&chunk[..taken]),
            }
            self.input.consume(taken);
        }
        self.is_line_by_line = !json.trim_ascii_end().contains(&b'\n');
        Ok(Some(Document { line, json }))
    }

    /// The next byte that is not white space, which stays in the input.
    fn skip_space(&mut self) -> Result<Option<u8>, DocumentError> {
        loop {
            let chunk = self.input.fill_buf()?;
            let space = chunk.len() - chunk.trim_ascii_start().len();
            self.line += chunk[..space].iter().filter(|&&byte| byte == b'\n').count();
            let next = chunk.get(space).copied();
            self.input.consume(space);
            if next.is_some() || space == 0 {
                return Ok(next);
            }
        }
    }
}
