//! Accepts connections, limits them, and drains them on shutdown.

use std::convert::Infallible;
use std::pin::pin;
use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Duration;

use axum::body::Body;
use axum::http::{Request, header};
use axum::response::{IntoResponse, Response};
use futures_util::StreamExt;
use hyper::body::Incoming;
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::io::sink;
use tokio::net::TcpListener;
use tokio::sync::Semaphore;
use tokio_io_timeout::TimeoutWriter;
use tower::{Layer, Service, ServiceExt};
use tower_http::CompressionLevel;
use tower_http::compression::Compression;
use tower_http::cors::Cors;

use super::gate::COMPRESSIBLE;
use super::{App, cors};

/// Further connections wait in the kernel's queue.
const MAX_CONNECTIONS: usize = 10_000;
const MAX_HEAD_BYTES: usize = 64 << 10;
/// How long requests in progress may take to finish after the signal to stop.
const DRAIN: Duration = Duration::from_secs(25);
/// How long a client may keep sending after its last response.
const LINGER: Duration = Duration::from_secs(5);

/// Yields after each few kB of a compressed response. Otherwise compressing a large one would keep other requests
/// off its thread for tens of milliseconds.
fn in_slices(response: Response) -> Response {
    if !response.headers().contains_key(header::CONTENT_ENCODING) {
        return response;
    }
    let after_others = async |chunk| {
        tokio::task::yield_now().await;
        chunk
    };
    response.map(|body| Body::from_stream(body.into_data_stream().then(after_others)))
}

async fn compressed<B>(
    service: impl Service<Request<B>, Response = Response, Error = Infallible>,
    request: Request<B>,
) -> Result<Response, Infallible> {
    let compressing = Compression::new(service).quality(CompressionLevel::Fastest).compress_when(COMPRESSIBLE);
    compressing.oneshot(request).await.map(|response| in_slices(response.into_response()))
}

/// Serves until `stop` completes, then lets requests in progress finish.
pub async fn serve(listener: TcpListener, app: Arc<App>, stop: impl Future<Output = ()>) {
    let router = super::router(app.clone());
    let cross_origin = cors::layer(&app.options).map(|layer| Arc::new(layer.layer(router.clone())));
    let timeout = app.options.client_timeout;
    let service = hyper::service::service_fn(move |request: Request<Incoming>| {
        let cross_origin = cross_origin.as_ref().filter(|_| cors::applies(&request)).cloned();
        let (router, request) = (router.clone(), super::unread::drained(request, timeout));
        async move {
            // Most lookups and checks need neither CORS nor compression, and skip the cost of those layers.
            match cross_origin {
                Some(service) => Box::pin(compressed(Cors::clone(&service), request)).await,
                None if request.headers().contains_key(header::ACCEPT_ENCODING) => {
                    Box::pin(compressed(router, request)).await
                }
                None => router.oneshot(request).await,
            }
        }
    });
    let mut http = hyper::server::conn::http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(timeout).max_buf_size(MAX_HEAD_BYTES);

    let slots = Arc::new(Semaphore::new(MAX_CONNECTIONS));
    let accept = async {
        while let Ok(slot) = slots.clone().acquire_owned().await {
            let stream = match listener.accept().await {
                Ok((stream, _)) => stream,
                Err(error) => {
                    tracing::warn!("cannot accept a connection: {error}");
                    tokio::time::sleep(Duration::from_millis(100)).await;
                    continue;
                }
            };
            let _best_effort = stream.set_nodelay(true);
            let (http, service, mut draining) = (http.clone(), service.clone(), app.draining.subscribe());
            tokio::spawn(async move {
                let mut stream = TimeoutWriter::new(stream);
                stream.set_timeout(Some(timeout));
                let mut stream = pin!(stream);
                let ended = {
                    let mut connection = pin!(http.serve_connection(TokioIo::new(stream.as_mut()), service));
                    tokio::select! {
                        ended = &mut connection => ended,
                        _ = draining.changed() => {
                            connection.as_mut().graceful_shutdown();
                            connection.await
                        }
                    }
                };
                drop(draining);
                // Closing with unread input resets the connection, and the client may then lose our error response.
                if ended.is_ok() {
                    let _may_time_out = tokio::time::timeout(LINGER, tokio::io::copy(&mut stream, &mut sink())).await;
                }
                drop(slot);
            });
        }
    };
    let stop = async {
        stop.await;
        app.stopping.store(true, Ordering::Relaxed);
        tokio::time::sleep(app.options.stop_delay).await;
    };
    tokio::select! {
        () = accept => {}
        () = app.store.follow() => {}
        () = stop => {}
    }

    tracing::info!("stopping: finishing the requests in progress");
    drop(listener);
    app.draining.send_replace(true);
    // Each open connection holds a receiver.
    if tokio::time::timeout(DRAIN, app.draining.closed()).await.is_err() {
        tracing::warn!("some requests did not finish within {} s", DRAIN.as_secs());
    }
    app.store.database().close().await;
}
