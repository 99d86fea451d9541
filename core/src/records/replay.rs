//! Playing a draft through, so that every move and the result are checked.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::draft::{Draft, Located, Place, Word};
use super::encoding::prefer_czech;
use super::identify::{Identity, start};
use super::limits::{MAX_MOVES, too_many_moves};
use super::tags::Own;
use super::{Record, score, words};
use crate::dynamic::Game;
use crate::error::{Error, ParseError};
use crate::language::Quoted;
use crate::values::{EndReason, Refusal};

/// The options that end a game which goes nowhere. At 0 they are off.
const DRAW_RULES: [&str; 2] = ["quiet_limit", "repetitions"];

/// Why a record does not play through under one spec.
struct Failure {
    error: ParseError,
    /// How far it came: 0 if the game did not start, and then one more for each word.
    progress: usize,
    /// Whether one of the draw rules ended the game before the record did.
    drawn_early: bool,
}

impl From<ParseError> for Failure {
    fn from(error: ParseError) -> Self {
        Self { error, progress: 0, drawn_early: false }
    }
}

impl Draft {
    /// `asked` is the game that the caller names.
    pub fn replay(self, asked: Option<&Game>) -> Result<Record, ParseError> {
        let identity = Identity::of(&self, asked)?;
        let game = self.first_that_fits(&identity)?;
        self.check_that_whole(&game)?;
        let value = |text| if identity.is_foreign() { prefer_czech(text) } else { text };
        Ok(Record {
            declared_result: self.declared_result(&game)?,
            guessed: matches!(identity, Identity::Unknown),
            has_seed: self.own(Own::Seed).is_some(),
            tags: self.tags.into_iter().map(|(name, tag)| (name, value(tag.text))).collect(),
            game,
        })
    }

    fn first_that_fits(&self, identity: &Identity) -> Result<Game, ParseError> {
        let is_foreign = identity.is_foreign();
        let mut games: Vec<Vec<(Located, Failure)>> = Vec::new();
        for specs in identity.candidates(self) {
            let mut failures = Vec::new();
            for spec in specs {
                let played = match self.play(&spec, is_foreign) {
                    Err(Failure { drawn_early: true, .. }) if is_foreign => {
                        self.play(&without_draw_rules(&spec)?, is_foreign)
                    }
                    played => played,
                };
                match played {
                    Ok(game) => return Ok(game),
                    Err(failure) => failures.push((spec, failure)),
                }
            }
            games.push(failures);
        }
        Err(match identity {
            Identity::Unknown => best_guess(games),
            _ => games.swap_remove(0).swap_remove(0).1.error,
        })
    }

    fn start(&self, spec: &Located, is_foreign: bool) -> Result<Game, ParseError> {
        let plain = start(&spec.text).map_err(|error| spec.blame(error))?;
        let mut setup = Game::setup(&spec.text);
        if let Some(seed) = self.own(Own::Seed) {
            let expected = |_| seed.expected(format_args!("a seed from 0 to {}", u64::MAX));
            setup = setup.seed(seed.text.trim().parse().map_err(expected)?);
        }
        let position = match (self.own(Own::Position), self.tag("FEN")) {
            (Some(position), _) => position.clone(),
            (None, Some(fen)) if is_foreign && !fen.text.trim().is_empty() => {
                let position = plain.read_fen(&fen.text);
                let what = format!("a FEN that {} can start from", plain.info().name);
                fen.place.mark(position.ok_or_else(|| fen.expected(what))?)
            }
            _ => spec.place.mark(plain.position()),
        };
        setup.position(&position.text).start().map_err(|error| position.blame(error))
    }

    fn play(&self, spec: &Located, is_foreign: bool) -> Result<Game, Failure> {
        let mut game = self.start(spec, is_foreign)?;
        // A game from a position may be numbered from anywhere.
        let from_position = self.own(Own::Position).or(self.tag("FEN")).is_some();
        let mut last_number = (!from_position).then_some(0);
        for (index, word) in self.words.iter().enumerate() {
            let played = check_number(word, &mut last_number, &game)
                .and_then(|()| play_word(&word.written, &mut game));
            if let Err(error) = played {
                let reason = game.outcome().map(|outcome| outcome.reason());
                let drawn = matches!(reason, Some(EndReason::NoProgress | EndReason::Repetition));
                let drawn_early = drawn && error.reason() == Some(Refusal::GameOver);
                return Err(Failure { error, progress: index + 1, drawn_early });
            }
        }
        Ok(game)
    }

    /// Looks for signs that the end of the record is missing.
    fn check_that_whole(&self, game: &Game) -> Result<(), ParseError> {
        if self.closing.is_some() {
            return Ok(());
        }
        if self.own(Own::Version).is_some() {
            return Err(self.end.error("the record is cut short: no result or * closes its moves"));
        }
        let moves = game.history().len();
        match self.tag("PlyCount").and_then(|count| count.text.parse::<usize>().ok()) {
            Some(promised) if promised > moves && game.outcome().is_none() => Err(self.end.error(
                format_args!("the record is cut short: it has {moves} of its {promised} moves"),
            )),
            _ => Ok(()),
        }
    }

    /// The result that the record gives to a board that is not finished.
    fn declared_result(&self, game: &Game) -> Result<Option<String>, ParseError> {
        let tag = self.own(Own::Result).filter(|tag| !matches!(tag.text.trim(), "" | "?" | "-"));
        let mut declared = None;
        for written in [tag, self.closing.as_ref()].into_iter().flatten() {
            let result = score::read_for(&written.text, game.players());
            let Some(result) = result.map_err(|what| written.expected(what))? else { continue };
            if let Some(earlier) = declared.as_ref().filter(|&earlier| *earlier != result) {
                let message = format!("the result {result} contradicts the tag's {earlier}");
                return Err(written.place.error(message));
            }
            declared = score::declare(result, game).map_err(|why| written.place.error(why))?;
        }
        Ok(declared)
    }
}

fn play_word(written: &Located, game: &mut Game) -> Result<(), ParseError> {
    let Located { text, place } = written;
    match game.play_loose(&words::plain(text)) {
        Ok(()) if game.history().len() > MAX_MOVES => Err(too_many_moves(*place)),
        Ok(()) => Ok(()),
        Err(error) => {
            let why = match &error {
                Error::Parse(error) => error.message().into(),
                other => format!("{other}"),
            };
            let is_named = why.contains(&format!(" {text}:")) || why.contains(&format!("{text:?}"));
            let written = if is_named { String::new() } else { format!("in {}, ", Quoted(text)) };
            Err(place.refusal(error.reason(), format_args!("{written}{why}")))
        }
    }
}

/// A gap in the numbers means lost moves, and what is left would often replay as another game.
fn check_number(word: &Word, last: &mut Option<usize>, game: &Game) -> Result<(), ParseError> {
    let Some((number, place)) = word.number else { return Ok(()) };
    let Some(last) = last.replace(number) else { return Ok(()) };
    // Some writers number every move, and some only now and then.
    let round = game.history().next_back().map_or(0, |ply| ply.turn + 1) / game.players() + 1;
    let next = last.saturating_add(1);
    if [last, next, round].contains(&number) {
        return Ok(());
    }
    Err(place.error(format_args!("expected move number {next}, found {number}")))
}

fn without_draw_rules(spec: &Located) -> Result<Located, ParseError> {
    let full = start(&spec.text).map_err(|error| spec.blame(error))?.full_spec();
    let mut changed = String::new();
    for part in full.split_inclusive(['(', ',', ')']) {
        match part.split_once('=').filter(|(name, _)| DRAW_RULES.contains(name)) {
            Some((name, value)) => changed += &format!("{name}=0{}", &value[value.len() - 1..]),
            None => changed += part,
        }
    }
    Ok(spec.place.mark(changed))
}

/// The error of the game that came furthest, under its likeliest spec. If another of its specs
/// came further, the message tells that too.
fn best_guess(games: Vec<Vec<(Located, Failure)>>) -> ParseError {
    fn furthest(failures: &[(Located, Failure)]) -> &(Located, Failure) {
        let first_of_equals = failures.iter().rev().max_by_key(|(_, failure)| failure.progress);
        first_of_equals.expect("a game has a name")
    }
    let game = games.iter().rev().max_by_key(|failures| furthest(failures).1.progress);
    let failures = game.expect("the catalogue has games");
    let ((spec, Failure { error, .. }), (other_spec, other)) = (&failures[0], furthest(failures));
    let mut message = format!("{} (read as {}", error.message(), spec.text);
    if other_spec.text != spec.text {
        let (line, column, why) = (other.error.line(), other.error.column(), other.error.message());
        message += &format!("; as {}, at line {line}, column {column}: {why}", other_spec.text);
    }
    Place { line: error.line(), column: error.column() }.refusal(error.reason(), message + ")")
}
