//! A review's scores. They are kept as PGN keeps them, in comments such as `[%eval 0.25]`.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::Record;
use crate::error::Error;
use crate::history::Ply;
use crate::language::Language;
use crate::picture::Plot;

fn read(comment: &str) -> Option<f64> {
    let score: f64 = comment.strip_prefix("[%eval ")?.strip_suffix(']')?.parse().ok()?;
    (-1.0..=1.0).contains(&score).then_some(score)
}

impl Record {
    /// The scores of a [`review`](crate::review) as an SVG graph, with its mistakes marked. Two
    /// players share one line, and three or four have one each.
    pub fn evaluation_svg(&self) -> String {
        let plot = |(ply, number): (Ply, usize)| {
            Some(Plot {
                number,
                mover: ply.player?,
                score: self.comments(number).iter().find_map(|comment| read(comment))?,
                mark: self
                    .marks(number)
                    .iter()
                    .find(|mark| ["?", "??"].contains(&&***mark))
                    .cloned(),
            })
        };
        let plots: Vec<Plot> = self.game.history().zip(1..).filter_map(plot).collect();
        self.game.graph(&plots)
    }

    /// Gives a move its score, in place of any that it had.
    pub(crate) fn set_evaluation(&mut self, number: usize, score: f64) -> Result<(), Error> {
        // Only a proof may be rounded to either end, and nothing to minus zero.
        let hundredths = (score * 100.0) as i32;
        self.notes.remove_comments(number, |comment| read(comment).is_some());
        self.add_comment(number, &format!("[%eval {:.2}]", f64::from(hundredths) / 100.0))
    }

    pub(crate) fn set_language(&mut self, language: Language) {
        self.game.set_language(language);
    }
}
