//! The local web server: the page's files, and routes that give the command's own reports. See `docs/routes.md`.

mod fences;
mod files;
mod guard;
mod job;
mod refusal;
mod ships;

use axum::extract::DefaultBodyLimit;
use axum::http::StatusCode;
use axum::{Router, middleware};
use job::{Lanes, MOST_BYTES};
use refusal::Refusal;
use std::path::PathBuf;

/// Serves until the process ends. Battleship games are kept in `games`, and a search has so many `threads`.
pub fn run(listener: std::net::TcpListener, games: PathBuf, threads: usize) -> std::io::Result<()> {
    let lanes = Lanes::default();
    let router = Router::new()
        .merge(files::routes())
        .nest("/api/fences", fences::routes(&lanes, threads))
        .nest("/api/ships", ships::routes(&lanes, games))
        .fallback(async || Refusal::new(StatusCode::NOT_FOUND, "there is nothing at this address"))
        .method_not_allowed_fallback(async || {
            Refusal::new(StatusCode::METHOD_NOT_ALLOWED, "a route under /api takes POST, and a file GET")
        })
        .layer(DefaultBodyLimit::max(MOST_BYTES))
        .layer(middleware::from_fn_with_state(listener.local_addr()?.port(), guard::guard));
    listener.set_nonblocking(true)?;
    // This thread only moves bytes. Every job has a thread of its own.
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    runtime.block_on(async { axum::serve(tokio::net::TcpListener::from_std(listener)?, router).await })
}
