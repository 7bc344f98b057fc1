//! The HTTP server under Telegram's webhook and the web app. It speaks plain HTTP to a reverse proxy.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::body::{Body, Bytes};
use axum::http::StatusCode;
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::TcpListener;
use tokio::sync::Semaphore;

/// Further connections wait. Telegram opens 40, and a person at the app's board holds one or two.
const MAX_CONNECTIONS: usize = 512;
/// The longest that a request's head, or its body, may take to come.
pub const MAX_READ_TIME: Duration = Duration::from_secs(20);

/// Serves `routes` for ever. Unlike `axum::serve`, it limits the connections and the time that a request's head takes.
pub async fn serve(listener: TcpListener, routes: Router, read_time: Duration) -> Infallible {
    let room = Arc::new(Semaphore::new(MAX_CONNECTIONS));
    loop {
        let place = room.clone().acquire_owned().await;
        let Ok((stream, _)) = listener.accept().await else {
            // An error here, such as too many open files, passes by itself.
            tokio::time::sleep(Duration::from_millis(100)).await;
            continue;
        };
        let connection = http1::Builder::new()
            .timer(TokioTimer::new())
            .header_read_timeout(read_time)
            .serve_connection(TokioIo::new(stream), TowerToHyperService::new(routes.clone()));
        tokio::spawn(async move {
            // After a broken connection, the client sends its request again.
            let _ = connection.await;
            drop(place);
        });
    }
}

/// A request's body, or the status that refuses it for its size or its slowness.
pub async fn read_body(body: Body, max_bytes: usize, read_time: Duration) -> Result<Bytes, StatusCode> {
    match tokio::time::timeout(read_time, axum::body::to_bytes(body, max_bytes)).await {
        // The only other cause is a broken connection, on which no status is heard.
        Ok(read) => read.map_err(|_| StatusCode::PAYLOAD_TOO_LARGE),
        Err(_) => Err(StatusCode::REQUEST_TIMEOUT),
    }
}
