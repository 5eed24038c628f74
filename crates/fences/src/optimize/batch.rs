//! Windows go into the lanes of a sheet, and the best lanes come out as flips.

use super::board::Board;
use super::kernel::{Cell, Edges, LANES, Lanes, Link, NO_LANES, Outcome, Sheet, WINDOW_DIGITS, has_lane};
use super::tour::Tour;
use super::window::{Shape, Window};
use fastrand::Rng;
use std::cmp::Reverse;
use std::ops::Range;

/// The lanes that hold copies of the `nth` of so many windows.
pub fn lanes_of(nth: usize, windows: usize) -> Range<usize> {
    LANES * nth / windows..LANES * (nth + 1) / windows
}

/// Shares the lanes among windows of one shape. Each comes with the tour of its own ports.
pub fn load(board: &Board, windows: &[(Window, Tour)], random: &mut Rng) -> Sheet<Lanes> {
    let shape = windows[0].0.shape;
    let mut sheet = Sheet {
        stride: shape.stride(),
        edges: vec![Edges { north: NO_LANES, west: NO_LANES }; shape.sites()],
        cells: vec![Cell { low: NO_LANES, high: NO_LANES, clued: NO_LANES, pinned: NO_LANES }; shape.sites()],
        zeros: vec![NO_LANES; shape.sites()],
        roots: vec![NO_LANES; shape.sites()],
        links: Vec::new(),
        window: [NO_LANES; WINDOW_DIGITS],
    };
    for (nth, (window, tour)) in windows.iter().enumerate() {
        let mut lanes = NO_LANES;
        for lane in lanes_of(nth, windows.len()) {
            lanes[lane / 8] |= 1 << (lane % 8);
        }
        for (place, digit) in sheet.window.iter_mut().enumerate() {
            set_if(nth >> place & 1 == 1, digit, &lanes);
        }
        load_sites(&mut sheet, &lanes, board, *window);
        if tour.stretches().is_empty() {
            pin_the_loop(&mut sheet, &lanes, board, *window, random);
        } else {
            link_the_frame(&mut sheet, &lanes, shape, tour);
        }
    }
    sheet
}

fn set_if(condition: bool, plane: &mut Lanes, lanes: &Lanes) {
    let all_or_none = u8::from(condition).wrapping_neg();
    *plane = std::array::from_fn(|byte| plane[byte] | (lanes[byte] & all_or_none));
}

fn load_sites(sheet: &mut Sheet<Lanes>, lanes: &Lanes, board: &Board, window: Window) {
    let colouring = board.colouring();
    let inside = colouring.cells();
    for (site, index) in window.sites(colouring).enumerate() {
        let clue = annealed_clue(board, index);
        let excess = clue.map_or(2, |clue| colouring.sides(index).wrapping_sub(clue));
        set_if(inside[index] != inside[index - colouring.stride()], &mut sheet.edges[site].north, lanes);
        set_if(inside[index] != inside[index - 1], &mut sheet.edges[site].west, lanes);
        set_if(excess & 1 != 0, &mut sheet.cells[site].low, lanes);
        set_if(excess & 2 != 0, &mut sheet.cells[site].high, lanes);
        set_if(clue.is_some(), &mut sheet.cells[site].clued, lanes);
        set_if(clue == Some(0), &mut sheet.zeros[site], lanes);
    }
}

/// Only a loop round one cell meets a 4. Those loops are tried at the start, so here a 4 is a blank.
fn annealed_clue(board: &Board, index: usize) -> Option<u8> {
    board.clue(index).filter(|&clue| clue < 4)
}

/// When the whole loop is in the window, the frame has no inside cell to be a root. One is pinned.
fn pin_the_loop(sheet: &mut Sheet<Lanes>, lanes: &Lanes, board: &Board, window: Window, random: &mut Rng) {
    let colouring = board.colouring();
    let inside: Vec<usize> = window
        .sites(colouring)
        .enumerate()
        .filter_map(|(site, index)| colouring.cells()[index].then_some(site))
        .collect();
    let pin = inside[random.u32(..inside.len() as u32) as usize];
    set_if(true, &mut sheet.roots[0], lanes);
    set_if(true, &mut sheet.roots[pin], lanes);
    set_if(true, &mut sheet.cells[pin].pinned, lanes);
}

/// Tells the flood which parts of the frame are one region outside the window.
///
/// The ports part the frame into arcs of alternate colours. To go round a region, follow an arc
/// clockwise to its port, the stretch from there to its other end, the arc after that, and so on.
fn link_the_frame(sheet: &mut Sheet<Lanes>, lanes: &Lanes, shape: Shape, tour: &Tour) {
    let mut other_end = vec![None; shape.ports()];
    for stretch in tour.stretches() {
        let (from, to) = (usize::from(stretch.from.number), usize::from(stretch.to.number));
        (other_end[from], other_end[to]) = (Some(to), Some(from));
    }
    let ports: Vec<usize> = (0..shape.ports()).filter(|&port| other_end[port].is_some()).collect();
    let mut seen = vec![false; shape.ports()];
    // For each colour, the region with the most of the frame. A flood from there ends soonest.
    let mut largest = [(0, 0); 2];
    for (arc, &first) in ports.iter().enumerate() {
        let (mut port, mut length) = (first, 0);
        while !seen[port] {
            seen[port] = true;
            port = (port + 1) % shape.ports();
            length += 1;
            if let Some(beyond) = other_end[port] {
                if beyond != first {
                    sheet
                        .links
                        .push(Link { ends: [shape.site_before(port), shape.site_before(beyond + 1)], lanes: *lanes });
                }
                port = beyond;
            }
        }
        largest[arc % 2] = largest[arc % 2].max((length, first));
    }
    for (_, port) in largest {
        set_if(true, &mut sheet.roots[shape.site_before(port + 1)], lanes);
    }
}

/// The best few of a window's lanes that leave one loop, best first.
pub fn best_lanes(outcome: &Outcome, lanes: Range<usize>, most: usize) -> Vec<usize> {
    let mut ranked: Vec<_> = lanes.filter_map(|lane| Some((Reverse(outcome.score(lane)?), lane))).collect();
    ranked.sort_unstable();
    ranked.iter().take(most).map(|&(_, lane)| lane).collect()
}

/// The cells of the board that differ from a lane.
pub fn flips(outcome: &Outcome, lane: usize, board: &Board, window: Window) -> Vec<usize> {
    let colouring = board.colouring();
    let mut flips = Vec::with_capacity(window.shape.cells());
    let mut sites = window.sites(colouring).zip(&outcome.west);
    // Each row starts in the frame, whose colour is known.
    while let Some((first, _)) = sites.next() {
        let mut inside = colouring.cells()[first];
        for (index, west) in sites.by_ref().take(window.shape.stride() - 1) {
            inside ^= has_lane(west, lane);
            if inside != colouring.cells()[index] {
                flips.push(index);
            }
        }
    }
    flips
}
