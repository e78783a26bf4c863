//! Runs `whydoku serve` on a free port, and talks to it in plain HTTP.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Command, Stdio};

use serde_json::Value;

pub struct Server {
    pub process: Child,
    /// As in `127.0.0.1:8181`.
    pub host: String,
}

#[derive(Debug)]
pub struct Answer {
    pub status: u16,
    pub head: String,
    pub body: String,
}

impl Answer {
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.body).unwrap_or_else(|error| panic!("{error}: {self:?}"))
    }

    pub fn headers(&self, name: &str) -> Vec<&str> {
        self.head.lines().filter_map(|line| line.strip_prefix(name)?.strip_prefix(": ")).collect()
    }

    /// All that comes until the server closes the connection.
    pub fn on(mut stream: TcpStream) -> Self {
        let mut answer = String::new();
        stream.read_to_string(&mut answer).unwrap();
        let (head, body) = answer.split_once("\r\n\r\n").unwrap();
        Self { status: head[9..12].parse().unwrap(), head: head.to_owned(), body: body.to_owned() }
    }

    /// Asserts this status, and JSON whose `error` holds this text.
    #[track_caller]
    pub fn is_refused(&self, status: u16, text: &str) {
        let is_told = self.json()["error"].as_str().is_some_and(|cause| cause.contains(text));
        assert!(self.status == status && is_told, "expected {status} {text:?} in {self:?}");
    }
}

impl Server {
    pub fn start() -> Self {
        let mut command = Command::new(env!("CARGO_BIN_EXE_whydoku"));
        command.args(["serve", "--port", "0"]).stdout(Stdio::piped()).stderr(Stdio::null());
        let (mut process, mut url) = (command.spawn().unwrap(), String::new());
        BufReader::new(process.stdout.take().unwrap()).read_line(&mut url).unwrap();
        let host = url.strip_prefix("http://").unwrap().trim_end_matches(['/', '\n']).to_owned();
        Self { process, host }
    }

    /// `headers` are whole lines.
    pub fn send(&self, request_line: &str, headers: &str, body: &[u8]) -> Answer {
        Answer::on(self.open(request_line, headers, body))
    }

    /// Sends a request, and leaves its answer unread.
    pub fn begin(&self, request_line: &str, body: &str) -> TcpStream {
        self.open(request_line, &format!("Host: {}\r\n", self.host), body.as_bytes())
    }

    fn open(&self, request_line: &str, headers: &str, body: &[u8]) -> TcpStream {
        let mut stream = TcpStream::connect(&self.host).unwrap();
        let length = body.len();
        let head = format!(
            "{request_line} HTTP/1.1\r\n{headers}Content-Length: {length}\r\nConnection: close\r\n\r\n"
        );
        stream.write_all(&[head.as_bytes(), body].concat()).unwrap();
        stream
    }

    pub fn ask(&self, request_line: &str, body: impl AsRef<[u8]>) -> Answer {
        self.send(request_line, &format!("Host: {}\r\n", self.host), body.as_ref())
    }

    pub fn post(&self, route: &str, request: &Value) -> Answer {
        self.ask(&format!("POST /api/{route}"), request.to_string())
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        // A test may have stopped it already.
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
