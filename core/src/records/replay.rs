//! Playing a draft through, so that every move and the result are checked.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::draft::{Draft, Line, Located, Number, Place, Word};
use super::identify::{Identity, start};
use super::limits::{MAX_MOVES, TOO_MANY_MOVES};
use super::notes::Notes;
use super::numbering::Numbering;
use super::read::plain;
use super::tags::Own;
use super::{Record, concessions, sanmill, score};
use crate::dynamic::Game;
use crate::error::{Error, ParseError};
use crate::language::{Reading, RecordFault};
use crate::values::{EndReason, MoveKind, Refusal};

/// The options that end a game which goes nowhere. At 0 they are off.
const DRAW_RULES: [&str; 2] = ["quiet_limit", "repetitions"];

/// Why a line does not play through under one spec.
pub(super) struct Failure {
    pub error: ParseError,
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

/// What playing a line has shown about its words.
pub(super) struct Trail {
    /// The length of the history before the first word, and after each.
    pub ends: Vec<usize>,
    /// The words with a move number, and whether it shows that no turn is missing before it.
    numbers: Vec<(usize, bool)>,
}

impl Trail {
    /// Whether the next move number leaves no room for more moves before this word.
    pub fn is_confirmed(&self, word: usize) -> bool {
        let next = self.numbers.partition_point(|&(numbered, _)| numbered < word);
        self.numbers.get(next).is_some_and(|&(_, is_whole)| is_whole)
    }
}

impl Draft {
    /// `asked` is the game that the caller names.
    pub fn replay(self, asked: Option<&Game>) -> Result<Record, ParseError> {
        let identity = Identity::of(&self, asked)?;
        let (game, trail) = self.first_that_fits(&identity)?;
        self.check_that_whole(&game)?;
        let notes = match self.line.remarks[..] {
            [] => Notes::default(),
            _ => self.annotate(&self.line, &trail, &mut game.clone())?,
        };
        let record = Record {
            declared_result: self.declared_result(&game)?,
            guessed: matches!(identity, Identity::Unknown),
            has_seed: self.own(Own::Seed).is_some(),
            tags: self.free_tags(&game),
            notes,
            game,
        };
        record.check_room(0).map_err(|fault| self.end.error(fault))?;
        Ok(record)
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

    fn first_that_fits(&self, identity: &Identity) -> Result<(Game, Trail), ParseError> {
        let is_foreign = identity.is_foreign();
        let mut failures = Vec::new();
        for spec in identity.candidates(self) {
            let usual = start(&spec.text).map_err(|error| spec.blame(error))?;
            let played = match self.play(&spec, &usual, is_foreign) {
                Err(Failure { drawn_early: true, .. }) if is_foreign => {
                    self.play(&spec.place.mark(without_draw_rules(&usual)), &usual, is_foreign)
                }
                played => played,
            };
            match played {
                Ok(played) => return Ok(played),
                Err(failure) => {
                    failures.push(Guess { game: usual.info().name, spec: spec.text, failure })
                }
            }
        }
        Err(match identity {
            Identity::Unknown => best_guess(&failures),
            _ => failures.swap_remove(0).failure.error,
        })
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

    /// Plays the words of a line. Only the main line has its `numbering` checked.
    pub(super) fn play_line(
        &self,
        line: &Line,
        mut numbering: Option<Numbering>,
        game: &mut Game,
    ) -> Result<Trail, Failure> {
        let mut trail = Trail { ends: alloc::vec![game.history().len()], numbers: Vec::new() };
        let mut waiting = line.concessions.iter().peekable();
        for index in 0..=line.words.len() {
            while let Some(&(concession, place)) = waiting.next_if(|(next, _)| next.after == index)
            {
                concessions::repeat(concession, game).map_err(|error| {
                    place.refusal(
                        error.reason(),
                        RecordFault::BadMove { written: None, cause: error.cause() },
                    )
                })?;
            }
            let Some(word) = line.words.get(index) else { break };
            let bare = self.bare_number(word, line.words.get(index + 1), game);
            let mut step = || {
                if let Some(numbering) = &mut numbering {
                    let is_whole = check_numbers(
                        word,
                        bare,
                        &line.words[index + 1..],
                        index,
                        numbering,
                        game,
                    )?;
                    trail.numbers.extend(
                        is_whole.map(|is_whole| (index + usize::from(bare.is_some()), is_whole)),
                    );
                }
                if bare.is_some() { Ok(()) } else { play_word(&word.written, game) }
            };
            if let Err(error) = step() {
                let reason = game.outcome().map(|outcome| outcome.reason());
                let drawn = matches!(reason, Some(EndReason::NoProgress | EndReason::Repetition));
                let drawn_early = drawn && error.reason() == Some(Refusal::GameOver);
                return Err(Failure { error, progress: index + 1, drawn_early });
            }
            trail.ends.push(game.history().len());
        }
        Ok(trail)
    }

    /// The word as a move number without a dot. Among named squares a number is one, unless it is
    /// the throw that is due.
    fn bare_number(&self, word: &Word, next: Option<&Word>, game: &Game) -> Option<Number> {
        let Located { text, place } = &word.written;
        let value =
            Some(text).filter(|text| self.names_squares && text.starts_with(char::is_numeric));
        let value = plain(value?).parse().ok()?;
        let throw_follows = next.is_some_and(|next| plain(&next.written.text).starts_with("roll"));
        (!game.is_chance() || throw_follows).then_some(Number {
            value,
            place: *place,
            goes_on: false,
            follows_prose: false,
        })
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

/// Checks the number before a word, or the word itself if it is a `bare` one.
fn check_numbers(
    word: &Word,
    bare: Option<Number>,
    rest: &[Word],
    index: usize,
    numbering: &mut Numbering,
    game: &Game,
) -> Result<Option<bool>, ParseError> {
    let Located { text, place } = &word.written;
    let is_numbered = numbering.has_numbers();
    if bare.is_some() {
        // Numbers without dots count from the first move on, and stand where no other does.
        let has_other = word.number.or(rest.first().and_then(|next| next.number)).is_some();
        if has_other || (!is_numbered && index > 0) {
            return Err(place.error(RecordFault::NumberAmongSquares(text.clone())));
        }
    } else if word.is_stray && is_numbered && numbering.is_round_due(game) {
        return Err(place.error(RecordFault::MovesOrText(text.clone())));
    }
    word.number.or(bare).map_or(Ok(None), |number| numbering.check(number, index, game))
}

fn play_word(Located { text, place }: &Located, game: &mut Game) -> Result<(), ParseError> {
    let mut word = plain(text);
    // A mark may cut a chain of jumps in two, as in `c5xc3!xe3`.
    if word.starts_with('x')
        && let Some(last) = game.history().next_back().filter(|ply| ply.turn == game.turn())
        && let (MoveKind::Jump, Some(square)) = (last.mv.kind(), last.mv.to_square())
    {
        word = format!("{square}{word}");
    }
    let Err(error) = game.play_foreign(&word) else {
        return if game.history().len() > MAX_MOVES {
            Err(place.error(TOO_MANY_MOVES))
        } else {
            Ok(())
        };
    };
    // The game's own error names the word already, if that is one move in our notation.
    let is_whole = match &error {
        Error::Parse(_) => !word.contains(['-', 'x', '>', '*', '@']) && !word.starts_with("roll"),
        _ => game.parse_move(text).is_ok(),
    };
    let written = (!is_whole || word != *text).then(|| text.clone());
    Err(place.refusal(error.reason(), RecordFault::BadMove { written, cause: error.cause() }))
}

/// The game's full spec with no rule that draws it.
pub(super) fn without_draw_rules(game: &Game) -> String {
    let mut changed = String::new();
    for part in game.full_spec().split_inclusive(['(', ',', ')']) {
        match part.split_once('=').filter(|(name, _)| DRAW_RULES.contains(name)) {
            Some((name, value)) => changed += &format!("{name}=0{}", &value[value.len() - 1..]),
            None => changed += part,
        }
    }
    changed
}

/// A spec under which a record does not play through.
struct Guess {
    game: &'static str,
    spec: String,
    failure: Failure,
}

/// The error of the game that came furthest, under its likeliest spec. If another of its specs
/// came further, the message tells that too.
fn best_guess(guesses: &[Guess]) -> ParseError {
    let first_of_equals = guesses.iter().rev().max_by_key(|guess| guess.failure.progress);
    let furthest = first_of_equals.expect("there are games to guess");
    let likeliest = guesses.iter().find(|guess| guess.game == furthest.game).unwrap_or(furthest);
    let reading = |Guess { spec, failure: Failure { error, .. }, .. }: &Guess| Reading {
        spec: spec.clone(),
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
