//! What each character of a drawing means, by where it stands.

use crate::Mark;
use crate::format::sheet::Sign;

/// Whether a character can only be a dot.
pub fn is_dot(sign: char) -> bool {
    "+·•∙┌┐└┘├┤┬┴┼╭╮╰╯┏┓┗┛┣┫┳┻╋╔╗╚╝╠╣╦╩╬╴╵╶╷".contains(sign)
}

/// Whether a character is one that people type for a dot, though it has other uses.
pub fn is_a_typed_dot(sign: char) -> bool {
    ".o*".contains(sign)
}

/// Whether a character may stand where a dot is: a line that runs straight through hides it.
pub fn stands_for_a_dot(sign: char) -> bool {
    is_dot(sign) || is_a_typed_dot(sign) || "─│━┃═║-|".contains(sign)
}

/// The mark that a character makes on an edge, if it can be there.
pub fn edge(sign: char, vertical: bool) -> Option<Option<Mark>> {
    let lines = if vertical { "|│┃║" } else { "-─━═—–=_" };
    match sign {
        ' ' | '\u{a0}' | '?' | '!' => Some(None),
        'x' | 'X' | '×' | '✕' | '⊗' => Some(Some(Mark::Cross)),
        _ => lines.contains(sign).then_some(Some(Mark::Line)),
    }
}

/// What a character says of a cell, if it can be in one. Brackets and shades say nothing.
pub fn cell(sign: char) -> Option<Sign> {
    let ringed = || ["⓪①②③④", "⓿❶❷❸❹"].iter().find_map(|clues| clues.chars().position(|clue| clue == sign));
    match sign {
        '?' => Some(Sign::Query),
        _ if " \u{a0}.-_[]()<>▒~○●".contains(sign) => Some(Sign::Blank),
        _ => Sign::digit(sign).or_else(|| ringed().map(|clue| Sign::Clue(clue as u8))),
    }
}

pub fn is_clue(sign: char) -> bool {
    matches!(cell(sign), Some(Sign::Clue(_)))
}

pub fn is_known(sign: char) -> bool {
    is_dot(sign) || cell(sign).is_some() || edge(sign, true).is_some() || edge(sign, false).is_some()
}
