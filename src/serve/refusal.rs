//! What a route gives in place of its result.

use axum::Json;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use std::fmt::Display;

pub struct Refusal {
    status: StatusCode,
    cause: String,
}

impl Refusal {
    pub fn new(status: StatusCode, cause: impl Display) -> Self {
        Self { status, cause: cause.to_string() }
    }

    /// The request is at fault.
    pub fn bad(cause: impl Display) -> Self {
        Self::new(StatusCode::BAD_REQUEST, cause)
    }

    /// The server is.
    pub fn broken(cause: impl Display) -> Self {
        Self::new(StatusCode::INTERNAL_SERVER_ERROR, cause)
    }
}

/// The libraries' errors are about their input.
impl<E: Display> From<E> for Refusal {
    fn from(error: E) -> Self {
        Self::bad(error)
    }
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        (self.status, Json(serde_json::json!({ "error": self.cause }))).into_response()
    }
}

/// The one of some choices that has this name.
pub fn named<'a, T>(key: &str, word: &str, choices: impl IntoIterator<Item = (&'a str, T)>) -> Result<T, Refusal> {
    let (names, mut values): (Vec<_>, Vec<_>) = choices.into_iter().unzip();
    let nth = names.iter().position(|&name| name == word);
    nth.map(|nth| values.swap_remove(nth)).ok_or_else(|| Refusal::bad(format!("{key} is one of {}", names.join(", "))))
}
