//! What a review writes into a record, and how the next one tells that from people's notes.
//!
//! A score is kept as PGN keeps it, in a comment such as `[%eval 0.25]`. A comment such as
//! `[%review ? 9f3a07 51be20]` lists what else the review added to a move: its mark, and the
//! checksums of its comment and its variation. What a person has changed since is the person's.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use super::notes::{Note, Variation};
use super::record::Record;
use crate::bits::mix;
use crate::error::Error;
use crate::history::Ply;
use crate::language::Language;
use crate::picture::Plot;

const MARKS: [&str; 2] = ["?", "??"];

/// Release 0.1 kept no list. Its comments were one of these, the better move and a full stop, and
/// they came with one of these marks.
const FIRST_REMARKS: [(&str, &[&str]); 8] = [
    ("A mistake. Better was ", &["?"]),
    ("A blunder. Better was ", &["??"]),
    ("This misses a win, which began with ", &MARKS),
    ("This loses against best play. Better was ", &MARKS),
    ("Chyba. Lepší bylo ", &["?"]),
    ("Hrubá chyba. Lepší bylo ", &["??"]),
    ("Promarněná výhra. Vedl k ní tah ", &MARKS),
    ("Tento tah vede k prohře. Lepší bylo ", &MARKS),
];

/// What a review has to say of a mistake.
pub(crate) struct Criticism {
    pub mark: &'static str,
    pub comment: String,
    /// The game with the better line in place of the move.
    pub line: Record,
}

impl Record {
    /// The scores of a [`review`](crate::review) as an SVG graph, with its mistakes marked. Two
    /// players share one line, and three or four have one each.
    pub fn evaluation_svg(&self) -> String {
        let plot = |(ply, number): (Ply, usize)| {
            Some(Plot {
                number,
                mover: ply.player?,
                score: self.comments(number).iter().find_map(|comment| score_in(comment))?,
                mark: self.marks(number).iter().find(|mark| MARKS.contains(&&***mark)).cloned(),
            })
        };
        let plots: Vec<Plot> = self.game.history().zip(1..).filter_map(plot).collect();
        self.game.graph(&plots)
    }

    /// Gives a move its score and any criticism, in place of those of an earlier review.
    pub(crate) fn set_review(
        &mut self,
        number: usize,
        score: f64,
        criticism: Option<Criticism>,
    ) -> Result<(), Error> {
        let mut kept = self.notes.get(number).cloned().unwrap_or_default();
        remove_review(&mut kept);
        self.notes.remove(number);
        // Even an empty list tells the next review that the other comments are people's.
        let needs_list =
            criticism.is_some() || kept.comments.iter().any(|it| first_remark(it).is_some());
        let mut added = Vec::from([String::from("[%review")]);

        if let Some(criticism) = &criticism
            && !kept.marks.iter().any(|mark| judges_the_move(mark))
        {
            self.add_mark(number, criticism.mark)?;
            added.push(criticism.mark.into());
        }
        kept.marks.into_iter().for_each(|mark| self.notes.add_mark(number, mark));
        kept.comments.into_iter().for_each(|comment| self.notes.add_comment(number, comment));
        kept.variations.iter().for_each(|line| self.notes.add_variation(number, line.clone()));
        if let Some(Criticism { comment, line, .. }) = criticism {
            self.add_comment(number, &comment)?;
            added.push(checksum(&comment));
            let moves: Vec<_> = line.game.history().skip(number - 1).map(|ply| ply.mv).collect();
            if !kept.variations.iter().any(|known| known.moves.starts_with(&moves)) {
                self.add_variation(number, &line)?;
                added.push(checksum(&moves.iter().map(ToString::to_string).collect::<String>()));
            }
        }
        if needs_list {
            self.add_comment(number, &(added.join(" ") + "]"))?;
        }
        // Only a proof may be rounded to either end, and nothing to minus zero.
        let hundredths = (score * 100.0) as i32;
        self.add_comment(number, &format!("[%eval {:.2}]", f64::from(hundredths) / 100.0))
    }

    pub(crate) fn set_language(&mut self, language: Language) {
        self.game.set_language(language);
    }
}

fn remove_review(note: &mut Note) {
    let score = remove_last(&mut note.comments, |comment| score_in(comment).is_some());
    if let Some(list) = remove_last(&mut note.comments, |comment| list_in(comment).is_some()) {
        let is_listed = |item: &str| {
            list_in(&list).is_some_and(|list| list.split_whitespace().any(|it| it == item))
        };
        remove_last(&mut note.marks, |mark| is_listed(mark));
        remove_last(&mut note.comments, |comment| is_listed(&checksum(comment)));
        remove_last(&mut note.variations, |line| {
            let moves: String = line.moves.iter().map(ToString::to_string).collect();
            is_bare(line) && is_listed(&checksum(&moves))
        });
    } else if score.is_some() {
        while let Some(comment) = remove_last(&mut note.comments, |it| first_remark(it).is_some())
            && let Some((better, marks)) = first_remark(&comment)
        {
            remove_last(&mut note.marks, |mark| marks.contains(&mark.as_str()));
            remove_last(&mut note.variations, |line| {
                is_bare(line) && line.moves.first().is_some_and(|mv| mv.to_string() == better)
            });
        }
    }
}

fn remove_last<T>(items: &mut Vec<T>, is_wanted: impl Fn(&T) -> bool) -> Option<T> {
    items.iter().rposition(is_wanted).map(|index| items.remove(index))
}

fn score_in(comment: &str) -> Option<f64> {
    let score: f64 = comment.strip_prefix("[%eval ")?.strip_suffix(']')?.parse().ok()?;
    (-1.0..=1.0).contains(&score).then_some(score)
}

fn list_in(comment: &str) -> Option<&str> {
    comment.strip_prefix("[%review")?.strip_suffix(']')
}

/// The better move and the possible marks, if this is a comment of release 0.1.
fn first_remark(comment: &str) -> Option<(&str, &'static [&'static str])> {
    FIRST_REMARKS.iter().find_map(|&(start, marks)| {
        let better = comment.strip_prefix(start)?.strip_suffix('.')?;
        (!better.contains(' ')).then_some((better, marks))
    })
}

/// Whether a mark such as `!`, `?!` or their glyphs judges the move, and not the position.
fn judges_the_move(mark: &str) -> bool {
    mark.contains(['!', '?']) || matches!(mark, "$1" | "$2" | "$3" | "$4" | "$5" | "$6")
}

fn is_bare(variation: &Variation) -> bool {
    variation.notes.iter().len() == 0
}

/// Saved records depend on it, so it never changes. It ignores how a text is broken into lines.
fn checksum(text: &str) -> String {
    let letters = text.chars().filter(|letter| !letter.is_whitespace());
    format!("{:06x}", letters.fold(0, |sum, letter| mix(sum ^ u64::from(letter))) >> 40)
}
