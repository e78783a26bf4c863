//! From one request to its response: who may ask, and for what.

use std::convert::Infallible;
use std::future::poll_fn;
use std::pin::pin;
use std::task::Poll;
use std::time::Duration;

use http_body_util::{BodyExt, Full};
use hyper::body::{Body, Bytes, Incoming};
use hyper::header::{self, HeaderName};
use hyper::{Method, Request, Response};
use percent_encoding::{AsciiSet, CONTROLS, utf8_percent_encode};
use tokio::time::timeout;

use super::client::Client;
use super::denial::Denial;
use super::pages::{self, NOTHING_ALLOWED};
use super::places::Places;
use crate::commands::{self, Reply};

const LARGEST_BODY: usize = 2 << 20;
const DRAINING_TIME: Duration = Duration::from_secs(2);
const BODY_TIME: Duration = Duration::from_secs(10);

pub(super) struct Desk {
    /// The names by which this server may be addressed.
    hosts: Vec<String>,
    places: Places,
}

enum Answer {
    Reply(Reply),
    Page(String),
    MovedTo(&'static str),
}

fn too_large() -> Denial {
    Denial::new(
        413,
        format!("a request may be at most {} MB; the command takes more", LARGEST_BODY >> 20),
    )
}

impl Desk {
    pub fn new(port: u16) -> Self {
        const IMPLIED_PORT: u16 = 80;
        let names = ["127.0.0.1", "localhost"];
        let mut hosts = Vec::from(names.map(|name| format!("{name}:{port}")));
        hosts.extend(names.into_iter().filter(|_| port == IMPLIED_PORT).map(str::to_owned));
        Self { hosts, places: Places::new() }
    }

    pub async fn answer(
        &self,
        request: Request<Incoming>,
        client: &Client,
    ) -> Result<Response<Full<Bytes>>, Infallible> {
        let is_api = request.uri().path().starts_with("/api/");
        let answer = self.reply(request, client).await;
        let policy = match &answer {
            Ok(Answer::Page(page)) => pages::policy(page),
            _ => NOTHING_ALLOWED.into(),
        };
        let head = Response::builder()
            .header(header::CONTENT_SECURITY_POLICY, policy)
            .header(header::X_CONTENT_TYPE_OPTIONS, "nosniff")
            .header(header::REFERRER_POLICY, "same-origin")
            .header(header::CACHE_CONTROL, "no-store");
        let (head, body) = match answer {
            Ok(Answer::Page(page)) => {
                (head.header(header::CONTENT_TYPE, "text/html; charset=utf-8"), page)
            }
            Ok(Answer::MovedTo(path)) => {
                (head.status(301).header(header::LOCATION, path), String::new())
            }
            Ok(Answer::Reply(reply)) => {
                let head = head
                    .header(header::CONTENT_TYPE, reply.content_type)
                    .header("whydoku-sound", reply.is_sound.to_string());
                (
                    note_headers(&reply.notes)
                        .fold(head, |head, note| head.header("whydoku-note", note)),
                    reply.body,
                )
            }
            Err(denial) => {
                let head =
                    head.status(denial.status).header(header::CONTENT_TYPE, "application/json");
                let head = match denial.status {
                    405 => head.header(header::ALLOW, if is_api { "POST" } else { "GET, HEAD" }),
                    503 => head.header(header::RETRY_AFTER, "1"),
                    _ => head,
                };
                (head, denial.to_json())
            }
        };
        Ok(head.body(body.into()).expect("the status and the headers are our own, or encoded"))
    }

    async fn reply(&self, request: Request<Incoming>, client: &Client) -> Result<Answer, Denial> {
        let (head, body) = request.into_parts();
        let is_oversized = body.size_hint().lower() > LARGEST_BODY as u64;
        // The body is read first in any case, as a client that is still sending may miss the answer.
        let body = timeout(if is_oversized { DRAINING_TIME } else { BODY_TIME }, read(body)).await;
        self.check_sender(&head)?;
        if is_oversized {
            return Err(too_large());
        }
        let body =
            body.map_err(|_| Denial::new(408, "the request's body took too long to arrive"))??;
        let path = head.uri.path().to_owned();
        let unknown = format!("there is nothing at {path}");
        match (path.strip_prefix("/api/"), head.method) {
            (Some(name), _) if !commands::NAMES.contains(&name) => Err(Denial::new(
                404,
                format!("{unknown}; /api/ has {}", commands::NAMES.join(", ")),
            )),
            (Some(name), Method::POST) => {
                while_awaited(self.places.job(name.to_owned(), body), client)
                    .await
                    .map(Answer::Reply)
            }
            (None, Method::GET | Method::HEAD) if path == "/learn" => {
                Ok(Answer::MovedTo("/learn/"))
            }
            (None, Method::GET | Method::HEAD) => self
                .places
                .page(move || pages::at(&path))
                .await?
                .map(Answer::Page)
                .ok_or(Denial::new(404, unknown)),
            (_, method) => Err(Denial::new(405, format!("{path} does not take {method}"))),
        }
    }

    /// Keeps out other sites, whether they call from their own pages or point their name at us.
    fn check_sender(&self, head: &hyper::http::request::Parts) -> Result<(), Denial> {
        let is_ours = |host: &str| self.hosts.iter().any(|ours| ours.eq_ignore_ascii_case(host));
        let values = |name: HeaderName| {
            head.headers.get_all(name).into_iter().map(|v| v.to_str().unwrap_or(""))
        };
        let mut hosts = values(header::HOST).chain(head.uri.authority().map(|host| host.as_str()));
        if !head.headers.contains_key(header::HOST) || !hosts.all(is_ours) {
            return Err(Denial::new(403, format!("the Host must be {}", self.hosts.join(" or "))));
        }
        if !values(header::ORIGIN).all(|origin| origin.strip_prefix("http://").is_some_and(is_ours))
        {
            return Err(Denial::new(403, "the Origin is another site"));
        }
        Ok(())
    }
}

/// Gives the job up once its client has left.
async fn while_awaited(
    job: impl Future<Output = Result<Reply, Denial>>,
    client: &Client,
) -> Result<Reply, Denial> {
    let (mut job, mut has_left) = (pin!(job), pin!(client.has_left()));
    let given_up = |()| {
        Err(Denial::new(
            408,
            "the job was stopped, as the client closed its side of the connection",
        ))
    };
    poll_fn(|context| match job.as_mut().poll(context) {
        Poll::Pending => has_left.as_mut().poll(context).map(given_up),
        done => done,
    })
    .await
}

/// The first few notes, cut and encoded to fit any client's limits on headers.
fn note_headers(notes: &[String]) -> impl Iterator<Item = String> {
    const MOST: usize = 10;
    const LONGEST: usize = 300;
    const ENCODED: &AsciiSet = &CONTROLS.add(b'%');
    let encode = |note: &String| {
        let end = note.char_indices().map(|(at, _)| at).find(|&at| at >= LONGEST);
        utf8_percent_encode(&note[..end.unwrap_or(note.len())], ENCODED).to_string()
    };
    let more = (notes.len() > MOST).then(|| format!("... and {} more notes", notes.len() - MOST));
    notes.iter().take(MOST).map(encode).chain(more)
}

async fn read(mut body: Incoming) -> Result<Vec<u8>, Denial> {
    let mut kept = Some(Vec::new());
    while let Some(frame) = body.frame().await {
        let frame =
            frame.map_err(|error| Denial::new(400, format!("the body is damaged: {error}")))?;
        let data = frame.data_ref().map_or(&[][..], |data| data);
        kept = kept.filter(|bytes| bytes.len() + data.len() <= LARGEST_BODY);
        kept.iter_mut().for_each(|bytes| bytes.extend_from_slice(data));
    }
    kept.ok_or_else(too_large)
}
