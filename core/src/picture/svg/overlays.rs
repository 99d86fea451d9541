//! What is drawn about the pieces: the latest turn, marks and arrows.

use alloc::format;
use alloc::string::String;

use super::canvas::{Canvas, draw};
use crate::picture::Scene;
use crate::values::{MoveKind, Square};

const TRAIL: &str = "#f08a00";
const LOSS: &str = "#c22f24";
const NOTE: &str = "#0b7f8c";

const CROSS: &str = "d='M-42-42 42 42M42-42-42 42' fill='none'";

impl Canvas {
    /// The latest turn, under the pieces: where they came from, where they went, and who was lost.
    pub fn trail(&mut self, scene: &Scene) {
        for mv in &scene.latest_turn {
            let Some(to) = mv.to_square().map(|square| self.spot(square)) else { continue };
            let colour = if mv.kind() == MoveKind::Shot { LOSS } else { TRAIL };
            if let Some(from @ (x, y)) = mv.from_square().map(|square| self.spot(square)) {
                let (width, (to_x, to_y)) = (self.radius * 3 / 10, to);
                let dashes = if colour == LOSS { 2 * width } else { 0 };
                draw!(
                    self,
                    "<path d='M{x} {y} {to_x} {to_y}' stroke='{colour}' stroke-width='{width}' \
                     stroke-dasharray='0 {dashes}' opacity='.8'/>"
                );
                self.circle(from, self.radius * 4 / 10, format_args!("fill='{colour}'"));
            }
            self.circle(to, self.radius * 128 / 100, format_args!("fill='{colour}' opacity='.6'"));
        }
        for &square in &scene.latest_losses {
            let outline = format!("<path {CROSS} stroke='#fff' stroke-width='40'/>");
            let cross = format!("{outline}<path {CROSS} stroke='{LOSS}' stroke-width='24'/>");
            self.stamp(self.spot(square), self.radius, cross);
        }
    }

    pub fn mark(&mut self, square: Square) {
        let width = self.radius / 5;
        let style = format!("fill='none' stroke='{NOTE}' stroke-width='{width}'");
        self.circle(self.spot(square), self.radius + width, style);
    }

    /// An arrow that goes nowhere is a mark.
    pub fn arrow(&mut self, from: Square, to: Square) {
        if from == to {
            return self.mark(to);
        }
        let ((x, y), (to_x, to_y)) = (self.spot(from), self.spot(to));
        let (right, down) = (to_x - x, to_y - y);
        let length = (right * right + down * down).isqrt();
        let (shaft, barb) = (self.radius / 8 + 4, self.radius * 4 / 10 + 9);
        let (tail, neck) = (self.radius * 6 / 10, length - self.radius);
        let half = [(tail, shaft), (neck, shaft), (neck, barb)];
        let outline = (half.into_iter().chain([(length, 0)]))
            .chain(half.into_iter().rev().map(|(along, aside)| (along, -aside)));
        let corner = |(along, aside): (i32, i32)| {
            let (across, below) = (along * right - aside * down, along * down + aside * right);
            format!(" {} {}", x + across / length, y + below / length)
        };
        let path: String = outline.map(corner).collect();
        draw!(
            self,
            "<path d='M{path}z' fill='{NOTE}' stroke='#fff' stroke-width='3' opacity='.9'/>"
        );
    }
}
