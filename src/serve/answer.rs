//! From one request to its response: who may ask, how much, and how many at once.

use std::cell::Cell;
use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use http_body_util::{BodyExt, Full};
use hyper::body::{Body, Bytes, Incoming};
use hyper::header::{self, HeaderName};
use hyper::{Method, Request, Response};
use tokio::sync::Semaphore;
use tokio::time::timeout;

use super::pages::{self, NOTHING_ALLOWED};
use crate::api::{self, Admit, Denial, JSON, LARGEST_BODY, Reply};

pub(super) const MOST_JOBS: usize = 12;
/// Long jobs get only some of the places, so that there is always room for a quick one.
const MOST_LONG_JOBS: usize = 4;
const WAITING_TIME: Duration = Duration::from_secs(5);
const DRAINING_TIME: Duration = Duration::from_secs(2);
const BODY_TIME: Duration = Duration::from_secs(10);

pub(super) struct Desk {
    /// The names by which this server may be addressed.
    hosts: Vec<String>,
    jobs: Arc<Semaphore>,
    long_jobs: Arc<Semaphore>,
}

fn busy() -> Denial {
    Denial::new(503, "the server is busy with other puzzles; try again in a moment")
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
        Self {
            hosts,
            jobs: Semaphore::new(MOST_JOBS).into(),
            long_jobs: Semaphore::new(MOST_LONG_JOBS).into(),
        }
    }

    pub async fn answer(
        &self,
        request: Request<Incoming>,
    ) -> Result<Response<Full<Bytes>>, Infallible> {
        let is_api = request.uri().path().starts_with("/api/");
        let (status, reply) = match self.reply(request).await {
            Ok(reply) => (200, reply),
            Err(denial) => (denial.status, Reply { content_type: JSON, body: denial.to_json() }),
        };
        let policy = if is_api || status != 200 {
            NOTHING_ALLOWED.into()
        } else {
            pages::policy(&reply.body)
        };
        let response = Response::builder()
            .status(status)
            .header(header::CONTENT_TYPE, reply.content_type)
            .header(header::CONTENT_SECURITY_POLICY, policy)
            .header(header::X_CONTENT_TYPE_OPTIONS, "nosniff")
            .header(header::REFERRER_POLICY, "same-origin")
            .header(header::CACHE_CONTROL, "no-store");
        let response = match status {
            405 => response.header(header::ALLOW, if is_api { "POST" } else { "GET, HEAD" }),
            503 => response.header(header::RETRY_AFTER, "1"),
            _ => response,
        };
        Ok(response.body(reply.body.into()).expect("the status and the headers are our own"))
    }

    async fn reply(&self, request: Request<Incoming>) -> Result<Reply, Denial> {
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
        let unknown = Denial::new(404, format!("there is nothing at {path}"));
        match (path.strip_prefix("/api/").map(api::route), head.method) {
            (Some(None), _) => Err(unknown),
            (Some(Some(route)), Method::POST) => self.work(move |admit| route(&body, admit)).await,
            (None, Method::GET | Method::HEAD) => {
                self.work(move |_| pages::at(&path).ok_or(unknown)).await
            }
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

    /// Runs a job on a thread of its own, which keeps its place until it ends, even if the client goes.
    async fn work(
        &self,
        job: impl FnOnce(Admit) -> Result<Reply, Denial> + Send + 'static,
    ) -> Result<Reply, Denial> {
        let place =
            timeout(WAITING_TIME, self.jobs.clone().acquire_owned()).await.map_err(|_| busy())?;
        let long_jobs = self.long_jobs.clone();
        let done = tokio::task::spawn_blocking(move || {
            let (_place, long_place) = (place, Cell::new(None));
            job(&|| {
                long_jobs.try_acquire().map(|place| long_place.set(Some(place))).map_err(|_| busy())
            })
        });
        done.await.unwrap_or_else(|error| Err(Denial::new(500, error)))
    }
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
