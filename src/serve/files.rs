//! The page's files, which are part of the binary.

use axum::Router;
use axum::http::header::CONTENT_TYPE;
use axum::routing::get;

macro_rules! embed {
    ($($name:literal),* $(,)?) => { &[$(($name, include_str!(concat!("../../web/", $name)))),*] };
}

/// A test checks that no file of `web/` is missing.
const FILES: &[(&str, &str)] = embed![
    "fences/board.js",
    "fences/brush.js",
    "fences/camera.js",
    "fences/coach.js",
    "fences/easel.js",
    "fences/export.js",
    "fences/generate.js",
    "fences/gestures.js",
    "fences/grid.js",
    "fences/judge.js",
    "fences/lesson.js",
    "fences/open.js",
    "fences/optimize.js",
    "fences/paint.js",
    "fences/pen.js",
    "fences/play.js",
    "fences/plot.js",
    "fences/set.js",
    "fences/verdict.js",
    "icon.svg",
    "index.html",
    "lib/api.js",
    "lib/canvas.js",
    "lib/dom.js",
    "lib/files.js",
    "lib/history.js",
    "lib/notice.js",
    "lib/numbers.js",
    "lib/store.js",
    "lib/view.js",
    "main.js",
    "ships/assist.js",
    "ships/battle.js",
    "ships/harbour.js",
    "ships/heatmap.js",
    "ships/notation.js",
    "ships/play.js",
    "ships/review.js",
    "ships/rules.js",
    "ships/sea.js",
    "ships/setup.js",
    "style/controls.css",
    "style/fences.css",
    "style/page.css",
    "style/ships.css",
    "style/theme.css",
];

pub fn routes() -> Router {
    FILES.iter().fold(Router::new(), |router, &(name, text)| {
        let kind = match name.rsplit('.').next() {
            Some("html") => "text/html; charset=utf-8",
            Some("css") => "text/css; charset=utf-8",
            Some("svg") => "image/svg+xml",
            _ => "text/javascript; charset=utf-8",
        };
        let path = format!("/{}", name.trim_end_matches("index.html"));
        router.route(&path, get(async move || ([(CONTENT_TYPE, kind)], text)))
    })
}
