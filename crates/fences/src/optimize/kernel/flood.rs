//! Which cells are joined to the main region of their colour, in every lane at once.

use super::sheet::{Edges, Link};
use super::word::Word;

/// Spreads `reached` to every cell that it can get to, along links and between cells that no edge parts.
///
/// A pass down and a pass up each carry it as far as it goes in their direction, so about ten
/// rounds settle the most winding lane.
#[inline(always)]
pub fn flood<W: Word>(edges: &[Edges<W>], links: &[Link<W>], stride: usize, reached: &mut [W]) {
    loop {
        down_and_right(edges, stride, reached);
        let mut grew = up_and_left(edges, stride, reached);
        for &Link { ends: [a, b], lanes } in links {
            let one_end = (reached[a] ^ reached[b]) & lanes;
            reached[a] = reached[a] | one_end;
            reached[b] = reached[b] | one_end;
            grew = grew | one_end;
        }
        if grew.is_zero() {
            return;
        }
    }
}

#[inline(always)]
fn down_and_right<W: Word>(edges: &[Edges<W>], stride: usize, reached: &mut [W]) {
    let mut above: &[W] = &[];
    for (row, edges) in reached.chunks_exact_mut(stride).zip(edges.chunks_exact(stride)) {
        let mut left = W::zero();
        if above.is_empty() {
            for (here, edges) in row.iter_mut().zip(edges) {
                *here = *here | (left & !edges.west);
                left = *here;
            }
        }
        for ((here, edges), &above) in row.iter_mut().zip(edges).zip(above) {
            *here = *here | (above & !edges.north) | (left & !edges.west);
            left = *here;
        }
        above = row;
    }
}

/// Returns the lanes in which it spread.
#[inline(always)]
fn up_and_left<W: Word>(edges: &[Edges<W>], stride: usize, reached: &mut [W]) -> W {
    let mut grew = W::zero();
    let mut below: (&[W], &[Edges<W>]) = (&[], &[]);
    for (row, edges) in reached.rchunks_exact_mut(stride).zip(edges.rchunks_exact(stride)) {
        let mut from_right = W::zero();
        if below.0.is_empty() {
            for (here, edges) in row.iter_mut().zip(edges).rev() {
                grew = grew | (from_right & !*here);
                *here = *here | from_right;
                from_right = *here & !edges.west;
            }
        }
        for ((here, edges), (&below, floor)) in row.iter_mut().zip(edges).zip(below.0.iter().zip(below.1)).rev() {
            let now = *here | (below & !floor.north) | from_right;
            grew = grew | (now ^ *here);
            *here = now;
            from_right = now & !edges.west;
        }
        below = (row, edges);
    }
    grew
}
