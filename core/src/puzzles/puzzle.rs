//! One puzzle: its task, its record, and checking an answer.

use alloc::string::{String, ToString};
use alloc::vec::Vec;

use crate::dynamic::Game;
use crate::error::Error;
use crate::language::{Language, Lesson, PuzzleText, Voice};
use crate::records::Record;
use crate::values::Move;

const SOLUTION_TAG: &str = "Solution";

/// A position in which one move is proved to win, and every other is proved not to.
///
/// ```
/// use deskovky::{Puzzle, Record};
///
/// let record = r#"[Spec "nine-mens-morris"]
/// [Position "WW./.../.../B.B..W/.../.../.B. w 0 0 - - - 0"]
/// [Solution "g4-g7"]
/// 1. g4-g7xa4"#;
/// let puzzle = Puzzle::from_record(&Record::parse(record, None)?)?;
/// assert_eq!(puzzle.task(), "White to move and win in one turn.");
/// assert!(puzzle.check("g4-g7")?.is_right);
/// # Ok::<(), deskovky::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Puzzle {
    game: Game,
    /// The game after the best play of both sides.
    won: Game,
    solution: Vec<Move>,
}

/// What a puzzle says to an answer.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Answer {
    /// Whether it solves the puzzle.
    pub is_right: bool,
    /// Whether it is right so far, and the rest of the turn is still to be found.
    pub is_unfinished: bool,
    /// A sentence for the player, in the puzzle's language.
    pub text: String,
}

impl Puzzle {
    /// A puzzle on a game with no past, if `line` begins with the `solution` and ends in a win.
    pub(super) fn new(game: Game, solution: Vec<Move>, line: &[Move]) -> Option<Self> {
        let mut won = game.clone();
        line.iter().try_for_each(|mv| won.play(mv)).ok()?;
        let is_won = won.outcome()?.winners() == [game.to_move()?];
        (is_won && !solution.is_empty() && line.starts_with(&solution)).then_some(Self {
            game,
            won,
            solution,
        })
    }

    /// Reads what [`record`](Self::record) wrote. The moves are checked, and the proof is trusted.
    pub fn from_record(record: &Record) -> Result<Self, Error> {
        record.require_known_game()?;
        let line: Vec<Move> = record.game().history().map(|ply| ply.mv).collect();
        let game = afresh(record.game(), &record.game().start_position())?;
        let solution = record.tag(SOLUTION_TAG).and_then(|text| moves_of(&game, text).ok());
        let puzzle = solution.and_then(|solution| Self::new(game, solution, &line));
        puzzle.ok_or_else(|| refusal(PuzzleText::NotAPuzzle, record.game().language()))
    }

    /// The position to solve.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The grade: how many turns of their own the winner needs against the best defence.
    pub fn turns(&self) -> u32 {
        let last = self.won.history().next_back().map_or(0, |ply| ply.turn);
        ((last - self.game.turn()) / self.game.players() + 1) as u32
    }

    /// The winning move. The rest of its turn follows, such as a removal, if only one way wins.
    pub fn solution(&self) -> &[Move] {
        &self.solution
    }

    /// What to ask of the player, such as `White to move and win in three turns.`
    pub fn task(&self) -> String {
        let role = self.game.roles()[self.game.whose_turn()];
        say(PuzzleText::Task(role, self.turns()), self.game.language())
    }

    /// Sets the language of its sentences and of its game.
    pub fn set_language(&mut self, language: Language) {
        self.game.set_language(language);
        self.won.set_language(language);
    }

    /// Judges an answer: move text, with spaces between the moves of one turn. Fails if a move
    /// cannot be read or is illegal.
    pub fn check(&self, answer: &str) -> Result<Answer, Error> {
        let moves = moves_of(&self.game, answer)?;
        let is_right = moves.starts_with(&self.solution);
        let is_unfinished = !is_right && self.solution.starts_with(&moves);
        let text = match (is_right, is_unfinished) {
            (true, _) => PuzzleText::Right,
            (_, true) => PuzzleText::RightSoFar,
            _ => PuzzleText::Wrong,
        };
        Ok(Answer { is_right, is_unfinished, text: say(text, self.game.language()) })
    }

    /// The position, the task as a comment, the solution as a tag, and the moves of the whole win.
    pub fn record(&self) -> Record {
        let write = || {
            let mut record = Record::new(self.won.clone())?;
            record.remove_seed();
            let solution: Vec<String> = self.solution.iter().map(Move::to_string).collect();
            record.set_tag(SOLUTION_TAG, &solution.join(" "))?;
            record.add_comment(0, &self.task()).map(|()| record)
        };
        write().expect("a win fits into a record")
    }

    /// The game at the end of the win.
    pub(super) fn won(&self) -> &Game {
        &self.won
    }
}

/// The moves of a text, of which there must be at least one.
fn moves_of(game: &Game, text: &str) -> Result<Vec<Move>, Error> {
    let (mut game, mut words) = (game.clone(), text.split_whitespace());
    game.play(words.next().unwrap_or(""))?;
    words.try_for_each(|word| game.play(word))?;
    Ok(game.history().map(|ply| ply.mv).collect())
}

/// A game with the rules and the language of another, but no past and no names.
pub(super) fn afresh(game: &Game, position: &str) -> Result<Game, Error> {
    let mut fresh = Game::setup(&game.spec()).position(position).seed(0).start()?;
    fresh.set_language(game.language());
    Ok(fresh)
}

pub(super) fn say(text: PuzzleText, language: Language) -> String {
    Voice::of(language).say(&Lesson::Puzzle(text).into())
}

pub(super) fn refusal(text: PuzzleText, language: Language) -> Error {
    Error::InvalidArgument(say(text, language))
}
