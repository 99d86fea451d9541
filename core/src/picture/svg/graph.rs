//! The graph of a reviewed game: the moves across, and their scores up.

use alloc::format;
use alloc::string::{String, ToString};

use super::canvas::{Canvas, FAINT_INK, INK, Spot, WIDTH, draw};
use super::figures::{figure, team_colour};
use super::legend::shorten;
use crate::language::Message;
use crate::picture::Scene;

const LEFT: i32 = 70;
const RIGHT: i32 = WIDTH - 40;
const TOP: i32 = 84;
/// The height of a score of 1.
const SWING: i32 = 150;
const LEVEL: i32 = TOP + SWING;
const BOTTOM: i32 = LEVEL + SWING;
const ALARM: &str = "#c22f1f";

/// One move with a score.
pub(crate) struct Plot {
    pub number: usize,
    pub mover: usize,
    /// From -1 to 1: for the first of two players, and with more for the mover.
    pub score: f64,
    pub mark: Option<String>,
}

impl Scene {
    /// The graph of a game of so many `moves`.
    pub fn graph(&self, plots: &[Plot], moves: usize) -> String {
        let across =
            |number| LEFT + (number as i64 * i64::from(RIGHT - LEFT) / moves.max(1) as i64) as i32;
        let spot =
            |plot: &Plot| (across(plot.number), LEVEL - (plot.score * f64::from(SWING)) as i32);
        let (mut canvas, players) = (Canvas::new(&self.board, false), self.roles.len());
        canvas.height = BOTTOM + 56;
        canvas.axes(moves, across);
        if players == 2 {
            canvas.lead(plots.iter().map(spot));
        } else {
            for player in 0..players {
                let own = plots.iter().filter(|plot| plot.mover == player);
                canvas.curve(own.map(spot), team_colour(player));
            }
        }
        for plot in plots {
            if let Some(mark) = &plot.mark {
                canvas.circle(spot(plot), 13, format_args!("fill='{ALARM}'"));
                canvas.text(spot(plot), 16, "fill='#fff' font-weight='700'", mark);
            }
        }
        for (player, &role) in self.roles.iter().enumerate() {
            // Each of two players stands at the edge that is a win for them.
            let (x, y) = match players {
                2 if player == 1 => (LEFT + 30, BOTTOM - 28),
                2 => (LEFT + 30, TOP + 28),
                _ => (LEFT + 30 + player as i32 * (RIGHT - LEFT) / players as i32, BOTTOM - 28),
            };
            canvas.stamp((x, y), 16, figure(self.piece_kinds[player], Some(player)));
            canvas.text(
                (x + 26, y),
                21,
                "text-anchor='start'",
                &shorten(self.voice.name(role), 13),
            );
        }
        let title = self.voice.say(&Message::Evaluation);
        canvas.text((WIDTH / 2, TOP / 2), 28, "font-weight='700'", &title);
        canvas.image(720, &title)
    }
}

impl Canvas {
    fn axes(&mut self, moves: usize, across: impl Fn(usize) -> i32) {
        let faint = format!("fill='{FAINT_INK}'");
        self.rect(((LEFT, TOP), (RIGHT, BOTTOM)), "fill='#f0e8d5'");
        draw!(self, "<path d='M{LEFT} {LEVEL}H{RIGHT}' stroke='{FAINT_INK}'/>");
        for (y, label) in [(TOP, "+1"), (LEVEL, "0"), (BOTTOM, "−1")] {
            self.text((LEFT - 32, y), 20, &faint, label);
        }
        let mut round = (0..).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_usize.pow(power)));
        let step = round.find(|step| moves / step < 10).unwrap_or(1);
        for number in (0..=moves).step_by(step) {
            self.text((across(number), BOTTOM + 28), 20, &faint, &number.to_string());
        }
    }

    fn curve(&mut self, spots: impl Iterator<Item = Spot>, colour: &str) {
        let path = path(spots);
        draw!(self, "<path d='{path}' fill='none' stroke='{colour}' stroke-width='3'/>");
    }

    /// A curve with the area between it and the level shaded.
    fn lead(&mut self, spots: impl Iterator<Item = Spot> + Clone) {
        draw!(self, "<path d='{}V{LEVEL}Z' fill='{FAINT_INK}' opacity='.3'/>", path(spots.clone()));
        self.curve(spots, INK);
    }
}

/// A line through the spots, from a level start.
fn path(spots: impl Iterator<Item = Spot>) -> String {
    spots.fold(format!("M{LEFT} {LEVEL}"), |path, (x, y)| path + &format!("L{x} {y}"))
}
