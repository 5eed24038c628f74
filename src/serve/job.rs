//! The work of a route: on a thread of its own, one of a capped number, and ended when its client leaves.

use super::Refusal;
use crate::say;
use axum::Json;
use axum::body::{Body, Bytes};
use axum::extract::{FromRequest, Request};
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::{MethodRouter, post};
use serde::{Serialize, de::DeserializeOwned};
use std::convert::Infallible;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;
use tokio::sync::{OwnedSemaphorePermit, Semaphore, mpsc};
use tokio_stream::{StreamExt, wrappers::ReceiverStream};

/// The most bytes in a request.
pub const MOST_BYTES: usize = 16 << 20;

/// The most bytes for one job's exact count or search.
pub const MEMORY: usize = 512 << 20;

/// The longest that a request may ask for.
const LONGEST: Duration = Duration::from_secs(3600);

/// Each kind of job has its own cap, so that a full lane holds up no other.
pub struct Lanes {
    /// The search for the best loop, which takes several threads.
    pub search: Lane,
    /// Whatever else may take long.
    pub work: Lane,
    /// Hints, and reading and writing puzzles.
    pub quick: Lane,
}

impl Default for Lanes {
    fn default() -> Self {
        let lane = |most| Lane { places: Arc::new(Semaphore::new(most)), most };
        Self { search: lane(2), work: lane(8), quick: lane(8) }
    }
}

#[derive(Clone)]
pub struct Lane {
    places: Arc<Semaphore>,
    most: usize,
}

/// A running job's place in its lane.
pub struct Job {
    /// Set when the client has left.
    pub stop: Arc<AtomicBool>,
    _place: OwnedSemaphorePermit,
}

/// The server drops this with the connection.
struct Client(Arc<AtomicBool>);

impl Drop for Client {
    fn drop(&mut self) {
        self.0.store(true, Ordering::Relaxed);
    }
}

/// The lines of an answer that comes a little at a time.
pub struct Lines(mpsc::Sender<String>);

impl Lines {
    /// Sends a line, unless the client is behind with the earlier ones. Says whether it did.
    pub fn offer(&self, line: &impl Serialize) -> bool {
        self.0.try_reserve().map(|room| room.send(say::to_json(line) + "\n")).is_ok()
    }
}

pub type Answer = Result<Response, Refusal>;

pub fn answer(report: impl Serialize) -> Answer {
    Ok(Json(report).into_response())
}

impl Lane {
    /// A route that reads JSON, and gives one answer.
    pub fn route<T: DeserializeOwned>(
        &self,
        work: impl Fn(T, &Job) -> Answer + Clone + Send + Sync + 'static,
    ) -> MethodRouter {
        let lane = self.clone();
        post(async move |request: Request| {
            let (job, _client, body) = lane.admit(request).await?;
            on_a_thread(move || work(parse(&body)?, &job)).await
        })
    }

    /// A route that answers with lines of JSON, of which the report is the last. Only `check` can refuse.
    pub fn stream<T: DeserializeOwned, U: Send + 'static, R: Serialize>(
        &self,
        check: impl Fn(T) -> Result<U, Refusal> + Clone + Send + Sync + 'static,
        work: impl Fn(U, &Job, &Lines) -> R + Clone + Send + Sync + 'static,
    ) -> MethodRouter {
        let lane = self.clone();
        post(async move |request: Request| -> Answer {
            let (job, client, body) = lane.admit(request).await?;
            let (checked, job) = on_a_thread(move || Ok((check(parse(&body)?)?, job))).await?;
            let (sender, receiver) = mpsc::channel(2);
            tokio::task::spawn_blocking(move || {
                let lines = Lines(sender);
                let report = say::to_json(&work(checked, &job, &lines));
                drop(job);
                // If the client has left, there is nobody to tell.
                let _ = lines.0.blocking_send(report + "\n");
            });
            let lines = ReceiverStream::new(receiver).map(move |line| {
                let _lives_as_long_as_the_body = &client;
                Ok::<_, Infallible>(line)
            });
            Ok(([(header::CONTENT_TYPE, "application/x-ndjson")], Body::from_stream(lines)).into_response())
        })
    }

    /// Takes a place before the body is read, so that the cap on jobs is one on memory too.
    async fn admit(&self, request: Request) -> Result<(Job, Client, Bytes), Refusal> {
        let place = self.places.clone().try_acquire_owned().map_err(|_| {
            let cause = format!("{} jobs of this kind are running, which is the limit; stop one, or wait", self.most);
            Refusal::new(StatusCode::TOO_MANY_REQUESTS, cause)
        })?;
        let body = Bytes::from_request(request, &()).await.map_err(|fault| match fault.status() {
            status @ StatusCode::PAYLOAD_TOO_LARGE => {
                Refusal::new(status, format!("the request is past the limit of {} MiB", MOST_BYTES >> 20))
            }
            status => Refusal::new(status, fault),
        })?;
        let stop = Arc::new(AtomicBool::new(false));
        Ok((Job { stop: stop.clone(), _place: place }, Client(stop), body))
    }
}

async fn on_a_thread<T: Send + 'static>(
    work: impl FnOnce() -> Result<T, Refusal> + Send + 'static,
) -> Result<T, Refusal> {
    tokio::task::spawn_blocking(work).await.map_err(Refusal::broken)?
}

fn parse<T: DeserializeOwned>(body: &[u8]) -> Result<T, Refusal> {
    serde_json::from_slice(body).map_err(|error| Refusal::bad(format!("the request is not this route's JSON: {error}")))
}

/// The `time` of a request, or else so many seconds.
pub fn time(text: Option<&str>, seconds: u64) -> Result<Duration, Refusal> {
    match text.map_or(Ok(Duration::from_secs(seconds)), crate::cli::duration)? {
        time if time > LONGEST => Err(Refusal::bad("the time is past the limit of one hour")),
        time => Ok(time),
    }
}
