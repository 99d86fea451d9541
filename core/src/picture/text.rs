//! A board as lines of text.

use alloc::string::String;
use alloc::vec::Vec;
use alloc::{format, vec};

use super::Scene;
use crate::language::Message;
use crate::values::{BoardStyle, Square, Zone, ZoneKind};

/// Room on each side for rank numbers, file letters and edge numbers.
const LEFT: usize = 7;
const TOP: usize = 1;

/// A grid of characters, and the place of each square on it.
struct Canvas {
    rows: Vec<Vec<char>>,
    ranks: usize,
    /// The columns and rows from one square to the next.
    pitch: (usize, usize),
}

impl Canvas {
    fn place(&self, square: Square) -> (usize, usize) {
        let down = self.ranks - 1 - usize::from(square.rank());
        (LEFT + self.pitch.0 * usize::from(square.file()), TOP + self.pitch.1 * down)
    }

    fn write(&mut self, (x, y): (usize, usize), text: &str) {
        self.rows[y][x..].iter_mut().zip(text.chars()).for_each(|(cell, symbol)| *cell = symbol);
    }

    fn line(&mut self, from: Square, to: Square) {
        let ((left, start), (right, end)) = (self.place(from), self.place(to));
        if start == end {
            (left + 1..right).for_each(|x| self.write((x, start), "-"));
        } else if left == right {
            (end + 1..start).for_each(|y| self.write((left, y), "|"));
        } else {
            self.write(
                (left.midpoint(right), start.midpoint(end)),
                if end < start { "/" } else { "\\" },
            );
        }
    }

    fn zone(&mut self, zone: &Zone, den: char) {
        let is_row = zone.squares.iter().all(|square| square.rank() == zone.squares[0].rank());
        for &square in &zone.squares {
            let (x, y) = self.place(square);
            let place = match zone.kind {
                ZoneKind::Edge if is_row => (x, if square.rank() == 0 { y + 1 } else { y - 1 }),
                ZoneKind::Edge => (if square.file() == 0 { x - 3 } else { x + 3 }, y),
                _ => (x, y),
            };
            let mark = if zone.kind == ZoneKind::Den { den } else { 'o' };
            self.write(place, &zone.number.map_or(mark.into(), |number| format!("{number}")));
        }
    }
}

impl Scene {
    /// The board with its coordinates, then the counters, then the status.
    pub fn text(&self) -> String {
        let mut lines = self.board_lines();
        lines.push(String::new());
        lines.extend(self.counter_lines());
        lines.push(self.status.clone());
        lines.join("\n")
    }

    /// The letter of an owner's pieces. It follows the language, and not the players' names.
    fn letter(&self, owner: Option<usize>) -> char {
        self.voice.letter(owner.map(|owner| self.roles[owner]))
    }

    fn board_lines(&self) -> Vec<String> {
        let board = &self.board;
        let (files, ranks) = (usize::from(board.files), usize::from(board.ranks));
        let pitch = if board.style == BoardStyle::Points { (4, 2) } else { (3, 1) };
        let (width, height) = (LEFT + pitch.0 * files + 4, TOP + pitch.1 * (ranks - 1) + 3);
        let mut canvas = Canvas { rows: vec![vec![' '; width]; height], ranks, pitch };
        board.lines.iter().for_each(|&(from, to)| canvas.line(from, to));
        for &square in &board.squares {
            let (x, y) = canvas.place(square);
            canvas.write((x, y), ".");
            canvas.write((0, y), &format!("{:2}", square.rank() + 1));
            canvas.write((x, height - 1), &format!("{square}")[..1]);
        }
        board.zones.iter().for_each(|zone| canvas.zone(zone, self.voice.den_letter()));
        for piece in &self.pieces {
            let mark = match self.pieces.iter().filter(|other| other.square == piece.square).count()
            {
                1 => self.letter(piece.owner).into(),
                count => format!("{}{count}", self.letter(piece.owner)),
            };
            canvas.write(canvas.place(piece.square), &mark);
        }
        let lines = canvas.rows.iter().map(|row| row.iter().collect::<String>().trim_end().into());
        lines.skip_while(String::is_empty).collect()
    }

    /// A line for each owner, such as `Red: coins 10, predators 0`.
    fn counter_lines(&self) -> impl Iterator<Item = String> {
        self.counters.chunk_by(|a, b| a.owner == b.owner).map(|counters| {
            let owner = counters[0].owner;
            format!("{}: {}", self.heading(owner), self.counter_text(owner))
        })
    }

    /// A player's own name does not tell which letter is theirs, so that follows it.
    fn heading(&self, owner: Option<usize>) -> String {
        let Some(role) = owner.map(|owner| self.roles[owner]) else {
            return self.voice.say(&Message::Unowned);
        };
        match self.voice.name(role) {
            name if name == self.voice.role(role) => name.into(),
            name => format!("{name} ({})", self.letter(owner)),
        }
    }
}
