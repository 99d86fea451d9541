//! A draft as a record: its game is found, started and played through, and its result checked.

use alloc::string::String;
use alloc::vec::Vec;

use super::draft::{Draft, Located, Place};
use super::identify::{GUESSES, Identity, named_in_title};
use super::notes::Notes;
use super::numbering::Numbering;
use super::origin::Origin;
use super::record::Record;
use super::replay::{Failure, Trail};
use super::specs::{start, without_draw_rules};
use super::tags::Own;
use super::{sanmill, score};
use crate::dynamic::Game;
use crate::error::ParseError;
use crate::language::{Reading, RecordFault};

/// The record's moves as one game.
type Fit = (Game, Trail);

impl Draft {
    /// `asked` is the game that the caller names.
    pub fn load(self, asked: Option<&Game>) -> Result<Record, ParseError> {
        let named = |spec, is_foreign| self.fit(&spec, is_foreign).map_err(|failure| failure.error);
        let ((game, trail), candidates) = match Identity::of(&self, asked)? {
            Identity::Stated(spec) => (named(spec, false)?, Vec::new()),
            Identity::Named(spec) => (named(spec, true)?, Vec::new()),
            // People say "Mlýn" of any morris, so a title counts only if the moves agree.
            Identity::Unknown => match named_in_title(&self).map(|spec| named(spec, true)) {
                Some(Ok(fit)) => (fit, Vec::new()),
                _ => self.guess()?,
            },
        };
        self.check_that_whole(&game)?;
        let notes = match self.line.remarks[..] {
            [] => Notes::default(),
            _ => self.annotate(&self.line, &trail, &mut game.clone())?,
        };
        // A fresh seed is not the one that threw the record's dice, so it is never written.
        let read_seed = self.own(Own::Seed).map(|_| game.seed());
        let with_seed = read_seed.is_none().then_some(false);
        let origin = Origin { with_seed, read_seed, candidates, line: self.start.line };
        let declared_result = self.declared_result(&game)?;
        let record = Record { tags: self.free_tags(&game), notes, declared_result, origin, game };
        record.check_room(0).map_err(|fault| self.end.error(fault))?;
        Ok(record)
    }

    /// The record as the first game that fits, and the specs of all that do.
    fn guess(&self) -> Result<(Fit, Vec<String>), ParseError> {
        let (mut first, mut candidates, mut failures) = (None, Vec::new(), Vec::new());
        for spec in GUESSES {
            match self.fit(&self.start.mark(spec), true) {
                Ok(fit) => {
                    first.get_or_insert(fit);
                    candidates.push(spec.into());
                }
                Err(failure) => {
                    let game = start(spec).map_or(spec, |game| game.info().name);
                    failures.push(Guess { game, spec, failure });
                }
            }
        }
        Ok((first.ok_or_else(|| best_guess(&failures))?, candidates))
    }

    /// A foreign record says nothing of our draw rules, so it may play past them.
    fn fit(&self, spec: &Located, is_foreign: bool) -> Result<Fit, Failure> {
        let usual = start(&spec.text).map_err(|error| spec.blame(error))?;
        match self.play(spec, &usual, is_foreign) {
            Err(Failure { drawn_early: true, .. }) if is_foreign => {
                self.play(&spec.place.mark(without_draw_rules(&usual)), &usual, is_foreign)
            }
            played => played,
        }
    }

    /// `usual` is the game of the spec at its usual start.
    fn play(
        &self,
        spec: &Located,
        usual: &Game,
        is_foreign: bool,
    ) -> Result<(Game, Trail), Failure> {
        let mut setup = Game::setup(&spec.text);
        if let Some(Located { text, place }) = self.own(Own::Seed) {
            setup = setup.seed(
                text.trim().parse().map_err(|_| place.error(RecordFault::BadSeed(text.clone())))?,
            );
        }
        let position = match (self.own(Own::Position), self.tag("FEN")) {
            (Some(position), _) => position.clone(),
            (None, Some(fen)) if is_foreign && !fen.text.trim().is_empty() => {
                let (game, found) = (usual.info().name, fen.text.clone());
                let position =
                    if game == "mill" { sanmill::read_fen(&fen.text) } else { Err(None) };
                let fault = |fields: Option<usize>| match fields
                    .filter(|_| sanmill::fen_at(found.trim()).is_some())
                {
                    Some(fields) => RecordFault::FenFields(fields),
                    None => RecordFault::BadFen { game, found },
                };
                fen.place.mark(position.map_err(|fields| fen.place.error(fault(fields)))?)
            }
            _ => spec.place.mark(usual.position()),
        };
        let mut game =
            setup.position(&position.text).start().map_err(|error| position.blame(error))?;
        let from_position = self.own(Own::Position).or(self.tag("FEN")).is_some();
        let numbering = Numbering::new(from_position, self.version() == 0);
        let trail = self.play_line(&self.line, Some(numbering), &mut game)?;
        Ok((game, trail))
    }

    /// The tags without those that our writer adds for Sanmill, as it will add them again.
    fn free_tags(&self, game: &Game) -> Vec<(String, String)> {
        let position = self.own(Own::Position).filter(|_| self.version() > 0);
        let is_added = |name: &str, value: &Located| {
            position.is_some_and(|position| value.place < position.place)
                && sanmill::tags(game).iter().any(|tag| (tag.0, &tag.1) == (name, &value.text))
        };
        let free = self.tags.iter().filter(|(name, value)| !is_added(name, value));
        free.map(|(name, value)| (name.clone(), value.text.clone())).collect()
    }

    /// Looks for signs that the end of the record is missing.
    fn check_that_whole(&self, game: &Game) -> Result<(), ParseError> {
        if self.closing.is_some() {
            return Ok(());
        }
        if self.version() > 0 {
            return Err(self.end.error(RecordFault::NotClosed));
        }
        let moves = game.history().len();
        match self.tag("PlyCount").and_then(|count| count.text.parse::<usize>().ok()) {
            Some(promised) if promised > moves && game.outcome().is_none() => {
                Err(self.end.error(RecordFault::TooFewMoves { moves, promised }))
            }
            _ => Ok(()),
        }
    }

    /// The result that the record gives to a board that is not finished.
    fn declared_result(&self, game: &Game) -> Result<Option<String>, ParseError> {
        let tag = self.own(Own::Result).filter(|tag| !matches!(tag.text.trim(), "" | "?" | "-"));
        let mut declared: Option<String> = None;
        for Located { text, place } in [tag, self.closing.as_ref()].into_iter().flatten() {
            let result =
                score::read_for(text, game.players()).map_err(|fault| place.error(fault))?;
            let Some(result) = result else { continue };
            if let Some(in_tag) = declared.filter(|earlier| *earlier != result) {
                return Err(place.error(RecordFault::AgainstTag { result, in_tag }));
            }
            declared = score::declare(result, game).map_err(|fault| place.error(fault))?;
        }
        Ok(declared)
    }
}

/// A spec under which a record does not play through.
struct Guess {
    game: &'static str,
    spec: &'static str,
    failure: Failure,
}

/// The error of the game that came furthest, under its likeliest spec. If another of its specs
/// came further, the message tells that too.
fn best_guess(guesses: &[Guess]) -> ParseError {
    let first_of_equals = guesses.iter().rev().max_by_key(|guess| guess.failure.progress);
    let furthest = first_of_equals.expect("there are games to guess");
    let likeliest = guesses.iter().find(|guess| guess.game == furthest.game).unwrap_or(furthest);
    let reading = |Guess { spec, failure: Failure { error, .. }, .. }: &Guess| Reading {
        spec: String::from(*spec),
        line: error.line(),
        column: error.column(),
        cause: error.cause(),
    };
    let further = (furthest.spec != likeliest.spec).then(|| reading(furthest).into());
    let error = &likeliest.failure.error;
    Place { line: error.line(), column: error.column() }.refusal(
        error.reason(),
        RecordFault::Guessed { likeliest: reading(likeliest).into(), further },
    )
}
