//! What every SVG picture shares.

use std::fmt;

/// Any text as the content of an element. XML has no way to write most control characters.
pub fn escaped(text: &str) -> String {
    html_escape::encode_text(text)
        .replace(|letter: char| letter.is_control() || matches!(letter, '\u{fffe}' | '\u{ffff}'), " ")
}

/// Opens a picture on a white ground. `style` is the attributes that all its elements inherit.
pub fn open(f: &mut fmt::Formatter<'_>, (width, height): (usize, usize), style: &str, title: &str) -> fmt::Result {
    writeln!(
        f,
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" role="img" font-family="DejaVu Sans, Verdana, sans-serif" {style}>"#
    )?;
    writeln!(f, "<title>{}</title>", escaped(title))?;
    writeln!(f, r#"<rect width="{width}" height="{height}" fill="white"/>"#)
}
