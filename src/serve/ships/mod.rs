//! The Battleship routes.

mod assist;
mod boards;
mod engines;
mod play;
mod rules;
mod shelf;

use super::job::{Answer, Job, Lanes, MEMORY};
use axum::Router;
use engines::Engines;
use gridwise_ships::Control;
use serde::de::DeserializeOwned;
use shelf::Shelf;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

/// What lasts from one request to the next.
struct Table {
    shelf: Shelf,
    engines: Engines,
}

pub fn routes(Lanes { work, .. }: &Lanes, games: PathBuf) -> Router {
    fn at<T: DeserializeOwned>(
        table: &Arc<Table>,
        route: fn(&Table, T, &Job) -> Answer,
    ) -> impl Fn(T, &Job) -> Answer + Clone + use<T> {
        let table = table.clone();
        move |asked, job| route(&table, asked, job)
    }
    let table = Arc::new(Table { shelf: Shelf::new(games), engines: Engines::default() });
    Router::new()
        .route("/random", work.route(boards::random))
        .route("/heatmap", work.route(boards::heatmap))
        .route("/assist", work.route(at(&table, assist::assist)))
        .route("/deal", work.route(at(&table, play::deal)))
        .route("/play", work.route(at(&table, play::play)))
        .route("/review", work.route(at(&table, play::review)))
}

/// How long a fleet may take to place. Only one that barely fits takes more than a moment.
const PLACING: Duration = Duration::from_secs(20);

fn control(time: Duration, job: &Job) -> Control<'_> {
    Control::time(time).memory(MEMORY).seed(fastrand::u64(..)).cancel_on(&job.stop)
}
