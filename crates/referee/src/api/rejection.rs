use axum::Json;
use axum::http::{HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use sutja_together::{Code, Problem};

use crate::limits::{BETWEEN_WRONG_CODES, RETRY_AFTER};

/// The one error at the edge.
pub struct Rejection(Problem);

impl<P: Into<Problem>> From<P> for Rejection {
    fn from(problem: P) -> Self {
        Self(problem.into())
    }
}

impl IntoResponse for Rejection {
    fn into_response(self) -> Response {
        let status =
            StatusCode::from_u16(self.0.code.status()).unwrap_or(StatusCode::INTERNAL_SERVER_ERROR);
        let wait = if self.0.code == Code::TooManyCodes {
            BETWEEN_WRONG_CODES
        } else {
            RETRY_AFTER
        };
        let media_type = [(header::CONTENT_TYPE, "application/problem+json")];
        let mut response = (status, media_type, Json(self.0)).into_response();
        response.headers_mut().extend(match status {
            StatusCode::UNAUTHORIZED => {
                Some((header::WWW_AUTHENTICATE, HeaderValue::from_static("Bearer")))
            }
            StatusCode::TOO_MANY_REQUESTS | StatusCode::SERVICE_UNAVAILABLE => {
                Some((header::RETRY_AFTER, wait.as_secs().into()))
            }
            _ => None,
        });
        response
    }
}
