//! The board: its ground, zones, lines and coordinates.

use alloc::format;
use alloc::string::{String, ToString};

use super::canvas::{Canvas, FAINT_INK, PAPER, Spot, draw};
use super::figures::{PAW, team_colour};
use crate::picture::Scene;
use crate::values::{Board, BoardStyle, Square, Zone, ZoneKind};

const LINE: &str = "#6b4a2b";
const UNOWNED: &str = "#8b8f7e";

impl Canvas {
    pub fn board(&mut self, scene: &Scene) {
        let board = &scene.board;
        let panel = self.bounds(&board.squares, self.pitch / 2 + self.frame);
        match board.style {
            BoardStyle::Points => {
                self.rect(panel, "rx='26' fill='#e6c68e' stroke='#b98f52' stroke-width='4'");
                board.zones.iter().for_each(|zone| self.pen(zone));
                self.lines(board);
            }
            BoardStyle::Cells => {
                self.rect(panel, "rx='22' fill='#3f5a3c'");
                self.cells(board.squares.iter(), "fill='#e9edcf'");
                let dark = board.squares.iter().filter(|at| (at.file() + at.rank()) % 2 == 0);
                self.cells(dark, "fill='#d3dfb0'");
                board.zones.iter().for_each(|zone| self.ground(zone));
            }
        }
        board.zones.iter().for_each(|zone| self.number(zone, panel));
    }

    fn cells<'a>(&mut self, squares: impl Iterator<Item = &'a Square>, style: &str) {
        let (side, half) = (self.pitch, self.pitch / 2);
        let corners = squares.map(|&square| self.spot(square)).map(|(x, y)| (x - half, y - half));
        let path: String =
            corners.map(|(x, y)| format!("M{x} {y}h{side}v{side}h-{side}z")).collect();
        draw!(self, "<path d='{path}' {style}/>");
    }

    fn lines(&mut self, board: &Board) {
        let ends = board.lines.iter().map(|&(from, to)| (self.spot(from), self.spot(to)));
        let path: String =
            ends.map(|((x, y), (to_x, to_y))| format!("M{x} {y} {to_x} {to_y}")).collect();
        draw!(self, "<path d='{path}' fill='none' stroke='{LINE}' stroke-width='6'/>");
        for &square in &board.squares {
            self.circle(self.spot(square), 12, format_args!("fill='{LINE}'"));
        }
    }

    /// A zone on a board of points: grass inside a fence.
    fn pen(&mut self, zone: &Zone) {
        let pen = self.bounds(&zone.squares, self.pitch * 44 / 100);
        self.rect(pen, "rx='30' fill='#b5cf85' stroke='#5f8040' stroke-width='4'");
        let posts = "fill='none' stroke='#5f8040' stroke-width='13' stroke-dasharray='0 32'";
        self.rect(pen, format_args!("rx='30' {posts}"));
    }

    /// A zone on a board of cells.
    fn ground(&mut self, zone: &Zone) {
        match zone.kind {
            ZoneKind::Edge => {}
            ZoneKind::Den => {
                self.cells(zone.squares.iter(), "fill='#5a4030'");
                for &square in &zone.squares {
                    self.stamp(self.spot(square), self.radius, PAW);
                }
            }
            ZoneKind::Camp | ZoneKind::Fold => {
                let colour = zone.owner.map_or(UNOWNED, team_colour);
                self.cells(zone.squares.iter(), &format!("fill='{colour}' fill-opacity='.36'"));
            }
        }
    }

    /// A zone's number stands on the frame, where no piece hides it: beside the middle of an edge,
    /// or at the corner that a camp fills.
    fn number(&mut self, zone: &Zone, (panel_start, panel_end): (Spot, Spot)) {
        let Some(number) = zone.number else { return };
        let (start, end) = self.bounds(&zone.squares, self.pitch / 2 + self.frame);
        let place =
            |start: i32, end: i32, first: i32, last: i32| match (start == first, end == last) {
                (true, false) => first + self.frame / 2,
                (false, true) => last - self.frame / 2,
                _ => (start + end) / 2,
            };
        let spot = (
            place(start.0, end.0, panel_start.0, panel_end.0),
            place(start.1, end.1, panel_start.1, panel_end.1),
        );
        if zone.kind != ZoneKind::Edge {
            let colour = zone.owner.map_or(UNOWNED, team_colour);
            self.circle(
                spot,
                27,
                format_args!("fill='{colour}' stroke='{PAPER}' stroke-width='4'"),
            );
        }
        self.text(spot, 32, "font-weight='700' fill='#fff'", &number.to_string());
    }

    pub fn coordinates(&mut self, board: &Board) {
        let ((left, _), (_, bottom)) = self.bounds(&board.squares, self.pitch / 2 + self.frame);
        let (style, gap) = (format!("fill='{FAINT_INK}'"), self.margin / 2);
        for file in 0..board.files {
            let (x, _) = self.spot(Square::at(file, 0));
            self.text((x, bottom + gap - 3), 28, &style, &char::from(b'a' + file).to_string());
        }
        for rank in 0..board.ranks {
            let (_, y) = self.spot(Square::at(0, rank));
            self.text((left - gap, y), 28, &style, &(rank + 1).to_string());
        }
    }
}
