//! The Slitherlink routes. Each reads a puzzle, calls the library, and gives its verb's report.

mod asked;
mod make;
mod search;

use super::Refusal;
use super::job::{Answer, Job, Lanes, answer};
use crate::cli::fences::convert::{self, To};
use crate::cli::fences::explain::report::Marked;
use crate::cli::fences::{explain, grade, hint, refine, repair, solve};
use crate::draw::{self, Scene};
use asked::{Asked, control};
use axum::Router;
use axum::http::header::CONTENT_TYPE;
use axum::response::IntoResponse;
use gridwise_fences::Loop;
use serde_json::json;
use std::time::Instant;

/// The most cells on a side of a picture, as in the page. Drawing cannot be stopped, so it has to be short.
const MOST_DRAWN: usize = 300;

pub fn routes(Lanes { search, work, quick }: &Lanes, threads: usize) -> Router {
    Router::new()
        .route("/read", quick.route(read))
        .route("/convert", quick.route(convert))
        .route("/draw", work.route(picture))
        .route("/hint", quick.route(hint))
        .route("/explain", work.route(explain))
        .route("/grade", work.route(grade))
        .route("/solve", work.route(solve))
        .route("/refine", work.route(refine))
        .route("/repair", work.route(repair))
        .route("/generate", work.route(make::generate))
        .route("/random", quick.route(make::random))
        .route("/optimize", search.stream(move |asked| search::Search::new(&asked, threads), search::Search::run))
}

fn read(asked: Asked, _: &Job) -> Answer {
    let entry = asked.entry()?;
    let (text, marks) = (entry.puzzle.to_string(), entry.marks.iter().map(|(&edge, &mark)| Marked::new(edge, mark)));
    let notes = entry.notes.iter().map(|note| format!("line {}: {}", note.line, note.text));
    answer(json!({
        "rows": text.lines().skip(1).collect::<Vec<_>>(),
        "marks": marks.collect::<Vec<_>>(),
        "notes": notes.collect::<Vec<_>>(),
    }))
}

fn convert(asked: Asked, _: &Job) -> Answer {
    let to = asked.to.filter(|to| to.target().is_some());
    let to = to.ok_or_else(|| Refusal::bad("`to` must name a format of text; /api/fences/draw makes pictures"))?;
    answer(convert::Report::new(&asked.entry()?, to))
}

fn picture(asked: Asked, _: &Job) -> Answer {
    let entry = asked.entry()?;
    if entry.puzzle.width().max(entry.puzzle.height()) > MOST_DRAWN {
        let cause = format!("the grid is past this route's limit of {MOST_DRAWN} a side; the command draws it");
        return Err(Refusal::bad(cause));
    }
    let fence = asked.answer.map(|answer| Loop::from_answer(&answer, &entry.puzzle)).transpose()?;
    let scene = fence.iter().fold(Scene::new(&entry.puzzle).marks(&entry.marks), Scene::fence);
    match asked.to {
        Some(To::Svg) => Ok(([(CONTENT_TYPE, "image/svg+xml")], draw::svg(&scene)).into_response()),
        Some(To::Png) => {
            Ok(([(CONTENT_TYPE, "image/png")], draw::png(&scene).map_err(Refusal::broken)?).into_response())
        }
        _ => Err(Refusal::bad("`to` must be svg or png")),
    }
}

fn hint(asked: Asked, job: &Job) -> Answer {
    let (entry, hint) = (asked.entry()?, if asked.line { gridwise_fences::hint_a_line } else { gridwise_fences::hint });
    answer(hint::Report::new(&hint(&entry.puzzle, &entry.marks, &control(asked.time(60)?, job)), false))
}

fn explain(asked: Asked, job: &Job) -> Answer {
    let entry = asked.entry()?;
    answer(explain::Report::new(&gridwise_fences::explain(&entry.puzzle, &entry.marks, &control(asked.time(60)?, job))))
}

fn grade(asked: Asked, job: &Job) -> Answer {
    answer(grade::Report::new(&gridwise_fences::grade(&asked.entry()?.puzzle, &control(asked.time(60)?, job))))
}

fn solve(asked: Asked, job: &Job) -> Answer {
    let (puzzle, began) = (asked.entry()?.puzzle, Instant::now());
    answer(solve::Report::new(&gridwise_fences::solve(&puzzle, &control(asked.time(60)?, job)), began.elapsed()))
}

fn refine(asked: Asked, job: &Job) -> Answer {
    let (puzzle, began) = (asked.entry()?.puzzle, Instant::now());
    let control = control(asked.time(60)?, job).seed(asked.seed.unwrap_or(0));
    answer(refine::Report::new(&gridwise_fences::refine(&puzzle, &control), began.elapsed()))
}

fn repair(asked: Asked, job: &Job) -> Answer {
    let (puzzle, began) = (asked.entry()?.puzzle, Instant::now());
    answer(repair::Report::new(&gridwise_fences::repair(&puzzle, &control(asked.time(10)?, job)), began.elapsed()))
}
