//! Takes in the body of a request that was refused before its body was read.
//!
//! Otherwise the connection is closed under a client that is still sending, which then sees a broken pipe in place of
//! the refusal, or loses its next request.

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
    /// How long that may take; unset once there is no need.
    patience: Option<Duration>,
}

pub(super) fn drained(request: Request<Incoming>, patience: Duration) -> Request<Drained> {
    // A client that waits for `100 Continue` sends no body after a refusal.
    let is_coming = !request.body().is_end_stream() && !request.headers().contains_key(header::EXPECT);
    let patience = (is_coming && request.body().size_hint().lower() <= MAX_BODY_BYTES as u64).then_some(patience);
    request.map(|body| Drained { body: Some(body), patience })
}

impl Body for Drained {
    type Data = Bytes;
    type Error = hyper::Error;

    fn poll_frame(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<Option<hyper::Result<Frame<Bytes>>>> {
        self.patience = None;
        self.body.as_mut().map_or(Poll::Ready(None), |body| Pin::new(body).poll_frame(context))
    }

    fn size_hint(&self) -> SizeHint {
        self.body.as_ref().map(Body::size_hint).unwrap_or_default()
    }
}

impl Drop for Drained {
    fn drop(&mut self) {
        if let Some((body, patience)) = self.body.take().zip(self.patience) {
            let mut body = Limited::new(body, MAX_BODY_BYTES);
            tokio::spawn(tokio::time::timeout(patience, async move { while let Some(Ok(_)) = body.frame().await {} }));
        }
    }
}
