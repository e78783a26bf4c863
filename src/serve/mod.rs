//! The server behind the board: sockets, and how many of them may be at work.

mod answer;
mod client;
mod denial;
mod pages;
mod places;

use std::io;
use std::net::{Ipv4Addr, TcpListener};
use std::sync::Arc;
use std::time::Duration;

use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::sync::Semaphore;

use answer::Desk;
use client::Client;

/// Further connections wait to be accepted.
const MOST_CONNECTIONS: usize = 256;
/// How long a connection may take over a request's head, or stay idle.
const HEAD_TIME: Duration = Duration::from_secs(10);
/// A connection is then asked to close, and as long again later it is cut off, so that a client
/// that never reads cannot keep its place.
const CONNECTION_TIME: Duration = Duration::from_secs(120);
const LARGEST_HEAD: usize = 32 << 10;

/// Listens on loopback only. Port 0 picks a free one.
pub(crate) fn bind(port: u16) -> io::Result<TcpListener> {
    TcpListener::bind((Ipv4Addr::LOCALHOST, port))
}

/// Serves until the process is interrupted or told to end. `announce` is called once it is ready.
pub(crate) fn run(listener: TcpListener, announce: impl FnOnce()) -> io::Result<()> {
    let desk = Arc::new(Desk::new(listener.local_addr()?.port()));
    listener.set_nonblocking(true)?;
    let runtime = tokio::runtime::Builder::new_current_thread()
        .enable_all()
        .max_blocking_threads(places::THREADS)
        .build()?;
    let stop = Arc::new(tokio::sync::Notify::new());
    let stopper = stop.clone();
    ctrlc::set_handler(move || stopper.notify_one()).map_err(io::Error::other)?;
    announce();
    runtime.block_on(async {
        tokio::spawn(accept(tokio::net::TcpListener::from_std(listener)?, desk));
        stop.notified().await;
        io::Result::Ok(())
    })?;
    // No job writes anything, so none needs to be waited for.
    runtime.shutdown_background();
    Ok(())
}

async fn accept(listener: tokio::net::TcpListener, desk: Arc<Desk>) {
    let places = Arc::new(Semaphore::new(MOST_CONNECTIONS));
    while let Ok(place) = places.clone().acquire_owned().await {
        let Ok((stream, client)) =
            listener.accept().await.and_then(|(stream, _)| Client::on(stream))
        else {
            // Most likely out of file handles, which others will free.
            tokio::time::sleep(Duration::from_millis(50)).await;
            continue;
        };
        let desk = desk.clone();
        tokio::spawn(async move {
            let service = service_fn(|request| desk.answer(request, &client));
            let mut builder = http1::Builder::new();
            builder
                .half_close(true)
                .timer(TokioTimer::new())
                .header_read_timeout(HEAD_TIME)
                .max_buf_size(LARGEST_HEAD);
            let mut connection =
                std::pin::pin!(builder.serve_connection(TokioIo::new(stream), service));
            // A connection that fails concerns only its own client.
            if tokio::time::timeout(CONNECTION_TIME, connection.as_mut()).await.is_err() {
                connection.as_mut().graceful_shutdown();
                let _ = tokio::time::timeout(CONNECTION_TIME, connection).await;
            }
            drop(place);
        });
    }
}
