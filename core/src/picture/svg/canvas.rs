//! The sheet that is drawn on, and where each square lies on it.

use alloc::string::String;
use core::fmt::{self, Display, Write};

use crate::values::{Board, BoardStyle, Square};

pub(super) const WIDTH: i32 = 1000;
pub(super) const PAPER: &str = "#faf5e9";
pub(super) const INK: &str = "#33291f";
pub(super) const FAINT_INK: &str = "#7d6e58";

/// Across and down.
pub(super) type Spot = (i32, i32);

/// Adds one element to a canvas. It is written with `'` for quotes, and comes out with `"`.
macro_rules! draw {
    ($canvas:expr, $($element:tt)+) => {
        $canvas.element(&alloc::format!($($element)+))
    };
}
pub(super) use draw;

pub(super) struct Canvas {
    pub body: String,
    pub height: i32,
    /// From one square to the next.
    pub pitch: i32,
    /// The radius of a piece.
    pub radius: i32,
    /// The room around the board, for coordinates.
    pub margin: i32,
    /// The board's frame, outside its squares.
    pub frame: i32,
    /// The middle of the square `a1`.
    origin: Spot,
}

impl Canvas {
    pub fn new(board: &Board, coordinates: bool) -> Self {
        let (files, ranks) = (i32::from(board.files), i32::from(board.ranks));
        let is_grid = board.style == BoardStyle::Cells;
        let (margin, frame) = (if coordinates { 56 } else { 24 }, if is_grid { 40 } else { 12 });
        let pitch = (WIDTH - 2 * (margin + frame)) / files.max(ranks) / 2 * 2;
        let radius = pitch * if is_grid { 45 } else { 36 } / 100;
        let height = 2 * (margin + frame) + ranks * pitch;
        let origin = ((WIDTH - (files - 1) * pitch) / 2, height - margin - frame - pitch / 2);
        Self { body: String::new(), height, pitch, radius, margin, frame, origin }
    }

    pub fn spot(&self, square: Square) -> Spot {
        let (file, rank) = (i32::from(square.file()), i32::from(square.rank()));
        (self.origin.0 + file * self.pitch, self.origin.1 - rank * self.pitch)
    }

    /// The top left and bottom right corners of a box that reaches `beyond` these squares' middles.
    pub fn bounds(&self, squares: &[Square], beyond: i32) -> (Spot, Spot) {
        let span = |axis: fn(Spot) -> i32| {
            let along = squares.iter().map(|&square| axis(self.spot(square)));
            (along.clone().min().unwrap_or(0) - beyond, along.max().unwrap_or(0) + beyond)
        };
        let ((left, right), (top, bottom)) = (span(|(x, _)| x), span(|(_, y)| y));
        ((left, top), (right, bottom))
    }

    pub fn element(&mut self, element: &str) {
        self.body.extend(element.chars().map(|c| if c == '\'' { '"' } else { c }).chain(['\n']));
    }

    pub fn rect(&mut self, ((x, y), (right, bottom)): (Spot, Spot), style: impl Display) {
        draw!(
            self,
            "<rect x='{x}' y='{y}' width='{}' height='{}' {style}/>",
            right - x,
            bottom - y
        );
    }

    pub fn circle(&mut self, (x, y): Spot, radius: i32, style: impl Display) {
        draw!(self, "<circle cx='{x}' cy='{y}' r='{radius}' {style}/>");
    }

    /// Text whose middle line is at `y`. Not every renderer knows `dominant-baseline`.
    pub fn text(&mut self, (x, y): Spot, size: i32, style: impl Display, text: &str) {
        let y = y + size * 35 / 100;
        draw!(self, "<text x='{x}' y='{y}' font-size='{size}' {style}>{}</text>", Escaped(text));
    }

    /// Draws shapes that were made around the origin with a radius of 100.
    pub fn stamp(&mut self, (x, y): Spot, radius: i32, shapes: impl Display) {
        let (whole, hundredths) = (radius / 100, radius % 100);
        draw!(
            self,
            "<g transform='translate({x} {y}) scale({whole}.{hundredths:02})'>{shapes}</g>"
        );
    }

    /// The finished image, so many pixels wide.
    pub fn image(&self, width: u32, title: &str) -> String {
        let height = self.height;
        let pixels_high = (i64::from(width) * i64::from(height)) / i64::from(WIDTH);
        alloc::format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{pixels_high}\" \
             viewBox=\"0 0 {WIDTH} {height}\" role=\"img\" fill=\"{INK}\" text-anchor=\"middle\" \
             stroke-linecap=\"round\" stroke-linejoin=\"round\" \
             font-family=\"system-ui,'Segoe UI',Helvetica,Arial,sans-serif\">\n\
             <title>{}</title>\n\
             <rect width=\"{WIDTH}\" height=\"{height}\" rx=\"28\" fill=\"{PAPER}\"/>\n{}</svg>\n",
            Escaped(title),
            self.body
        )
    }
}

/// Any text as XML text. What XML cannot hold, or a terminal would obey, becomes a space.
pub(super) struct Escaped<'a>(pub &'a str);

impl Display for Escaped<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.chars().try_for_each(|c| match c {
            '&' => f.write_str("&amp;"),
            '<' => f.write_str("&lt;"),
            '>' => f.write_str("&gt;"),
            '"' => f.write_str("&quot;"),
            '\'' => f.write_str("&#39;"),
            _ if c.is_control() || matches!(c, '\u{FFFE}' | '\u{FFFF}') => f.write_char(' '),
            _ => f.write_char(c),
        })
    }
}
