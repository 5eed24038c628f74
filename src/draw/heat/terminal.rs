//! Shades in characters: a table of labels if it fits, or else blocks.

use super::{Heat, Mark, Spot, row_name};
use crate::draw::pen::{FAINT, PLAIN, Pen};
use anstyle::{Ansi256Color, Style};

/// From white to navy, in the palette of 256 colours.
const BLUES: [u8; 9] = [231, 195, 153, 117, 75, 33, 26, 19, 17];
/// The first of those that needs white ink.
const FIRST_DARK: usize = 5;
const BLOCKS: [char; 5] = ['·', '░', '▒', '▓', '█'];

const BLACK: u8 = 16;
const WHITE: u8 = 231;

pub fn terminal(heat: &Heat, columns: usize) -> Option<String> {
    let margin = row_name(heat.height() - 1).len();
    let room = columns.saturating_sub(margin + 1) / heat.width();
    let labels = heat.spots.iter().filter(|spot| spot.shot().is_none()).map(|spot| spot.label.chars().count());
    let label = labels.fold(heat.width().to_string().len(), usize::max);
    // A label has a space before it, and a place for a mark after it.
    let has_labels = room >= label + 2;
    if room == 0 {
        return None;
    }

    let mut pen = Pen::default();
    if has_labels {
        pen.put(FAINT, " ".repeat(margin + 1));
        (1..=heat.width()).for_each(|column| pen.put(FAINT, format_args!(" {column:>label$} ")));
        pen.end_line();
    }
    for (row, spots) in heat.spots.chunks(heat.width()).enumerate() {
        pen.put(FAINT, format_args!("{:>margin$} ", row_name(row)));
        for spot in spots {
            let sign = spot.mark.map(Mark::sign);
            match (has_labels, sign) {
                (true, Some(sign)) if spot.shot().is_some() => pen.put(style(spot), format_args!(" {sign:>label$} ")),
                (true, _) => pen.put(style(spot), format_args!(" {:>label$}{}", spot.label, sign.unwrap_or(' '))),
                (false, Some(sign)) => pen.put(style(spot), sign.to_string().repeat(room.min(2))),
                (false, None) => pen.put(PLAIN, BLOCKS[spot.step(BLOCKS.len())].to_string().repeat(room.min(2))),
            }
        }
        pen.end_line();
    }
    pen.put(PLAIN, &heat.caption);
    pen.end_line();
    if let Some(key) = heat.key() {
        pen.put(FAINT, key);
        pen.end_line();
    }
    Some(pen.finish())
}

pub fn style(spot: &Spot) -> Style {
    let step = spot.step(BLUES.len());
    let (ink, ground) = match spot.mark {
        Some(Mark::Miss) => (BLACK, 250),
        Some(Mark::Hit) => (WHITE, 160),
        Some(Mark::Sunk) => (WHITE, 238),
        Some(Mark::Best) => (BLACK, 220),
        _ => (if step < FIRST_DARK { BLACK } else { WHITE }, BLUES[step]),
    };
    let style = Ansi256Color(ink).on(Ansi256Color(ground));
    if spot.mark.is_some() { style.bold() } else { style }
}
