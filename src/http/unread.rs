//! Discards the body of a request that was refused before its body was read.
//!
//! Otherwise the connection closes while the client is still sending. The client then sees a broken pipe instead of
//! the error response, or loses its next request.

use std::pin::Pin;
use std::task::{Context, Poll};
use std::time::Duration;

use axum::http::{Request, header};
use bytes::Bytes;
use http_body_util::{BodyExt, Limited};
use hyper::body::{Body, Frame, Incoming, SizeHint};

use super::body::MAX_BODY_BYTES;

/// A request body that is discarded in the background if nobody starts to read it.
pub(super) struct Drained {
    body: Option<Incoming>,
    /// How long discarding may take; `None` if there is nothing to discard.
    timeout: Option<Duration>,
}

pub(super) fn drained(request: Request<Incoming>, timeout: Duration) -> Request<Drained> {
    // A client that waits for `100 Continue` sends no body after a refusal.
    let is_coming = !request.body().is_end_stream() && !request.headers().contains_key(header::EXPECT);
    let timeout = (is_coming && request.body().size_hint().lower() <= MAX_BODY_BYTES as u64).then_some(timeout);
    request.map(|body| Drained { body: Some(body), timeout })
}

impl Body for Drained {
    type Data = Bytes;
    type Error = hyper::Error;

    fn poll_frame(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<Option<hyper::Result<Frame<Bytes>>>> {
        self.timeout = None;
        self.body.as_mut().map_or(Poll::Ready(None), |body| Pin::new(body).poll_frame(context))
    }

    fn size_hint(&self) -> SizeHint {
        self.body.as_ref().map(Body::size_hint).unwrap_or_default()
    }
}

impl Drop for Drained {
    fn drop(&mut self) {
        if let Some((body, timeout)) = self.body.take().zip(self.timeout) {
            let mut body = Limited::new(body, MAX_BODY_BYTES);
            let discard = async move {
                while let Some(Ok(_)) = body.frame().await {
                    // Other requests go first.
                    tokio::task::yield_now().await;
                }
            };
            tokio::spawn(tokio::time::timeout(timeout, discard));
        }
    }
}
