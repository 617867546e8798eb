//! JSON in and out, and refusals.

use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use manilha_core::Error;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

pub type Reply<T = Response> = Result<T, Refusal>;

#[derive(Debug)]
pub struct Refusal(pub StatusCode, pub String);

impl Refusal {
    pub fn missing(message: &str) -> Self {
        Self(StatusCode::NOT_FOUND, message.to_owned())
    }

    /// A sound request at the wrong moment.
    pub fn untimely(message: &str) -> Self {
        Self(StatusCode::CONFLICT, message.to_owned())
    }

    pub fn forbidden(message: &str) -> Self {
        Self(StatusCode::FORBIDDEN, message.to_owned())
    }

    pub fn too_many(message: &str) -> Self {
        Self(StatusCode::TOO_MANY_REQUESTS, message.to_owned())
    }
}

impl From<Error> for Refusal {
    fn from(error: Error) -> Self {
        let status = match error {
            Error::Input(_) => StatusCode::BAD_REQUEST,
            _ => StatusCode::INTERNAL_SERVER_ERROR,
        };
        Self(status, error.to_string())
    }
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        (self.0, json_text(json!({"error": self.1}).to_string())).into_response()
    }
}

pub fn json_text(text: String) -> Response {
    ([(header::CONTENT_TYPE, "application/json")], text).into_response()
}

pub fn answer(value: Value) -> Reply {
    Ok(json_text(value.to_string()))
}

pub fn read<T: DeserializeOwned>(body: &[u8]) -> Reply<T> {
    serde_json::from_slice(body)
        .map_err(|error| Error::input(format!("the request is malformed: {error}")).into())
}

/// Does `work` on a thread of its own, so that no other request waits for a disk or a thinking agent.
pub async fn aside<T: Send + 'static>(
    work: impl FnOnce() -> Reply<T> + Send + 'static,
) -> Reply<T> {
    let done = tokio::task::spawn_blocking(work).await;
    done.map_err(|_| Error::failed("the server failed; its terminal says why"))?
}
