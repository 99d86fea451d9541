//! What every game provides: the public [`Rules`], and the private traits that seal it.

use alloc::vec::Vec;
use core::fmt::{self, Debug, Display};
use core::hash::Hash;
use core::str::FromStr;

use super::Configure;
use super::masks::Masks;
use super::move_set::MoveSet;
use crate::bits::cpu::{AtEachUse, Cpu};
use crate::bits::filled;
use crate::error::{Error, ParseError};
use crate::language::{RawEvent, Role, Why};
use crate::values::{
    Board, Counter, Highlight, MoveList, MoveParts, Outcome, Phase, Piece, Refusal, Square,
};

/// A position of one game, together with its options: a small `Copy` value that knows the rules.
///
/// Listing, checking and playing moves never allocate. `Display` writes the position text. A
/// position has no past, so the repetition rule, undo and dice belong to
/// [`Played`](crate::Played). The trait is sealed.
///
/// ```
/// use deskovky::{Rules, mill};
///
/// let mut position = mill::Position::default();
/// position.play("d2".parse()?)?;
/// assert_eq!(position.legal_moves().len(), 23);
/// assert_eq!(position.play("d2".parse()?), Err(mill::IllegalMove::Occupied("d2".parse()?)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[expect(private_bounds, reason = "the private traits seal this one")]
pub trait Rules:
    Copy
    + Default
    + Eq
    + Hash
    + Debug
    + Display
    + Send
    + Sync
    + 'static
    + Begin<<Self as Rules>::Options>
    + Engine<<Self as Rules>::Move>
    + Describe<<Self as Rules>::Move>
{
    /// The game's options.
    type Options: Copy + Default + Eq + Hash + Debug + Send + Sync + Configure;

    /// The game's moves. `Display` and `FromStr` use move text.
    type Move: Copy
        + Eq
        + Hash
        + Debug
        + Display
        + FromStr<Err = ParseError>
        + Send
        + Sync
        + Notation;

    /// Why the game refuses a move.
    type IllegalMove: Copy
        + Eq
        + core::error::Error
        + Into<Refusal>
        + Send
        + Sync
        + 'static
        + Refuse;

    /// The start position. Fails if an option is out of range.
    fn new(options: Self::Options) -> Result<Self, Error> {
        options.validate()?;
        Ok(Self::start(options))
    }

    /// Reads position text. Fails if an option is out of range or the position is refused.
    fn parse(options: Self::Options, text: &str) -> Result<Self, Error> {
        options.validate()?;
        Ok(Self::read(options, text)?)
    }

    /// The options that the position is played under.
    fn options(&self) -> Self::Options;

    /// The number of players.
    fn players(&self) -> usize {
        self.player_names().len()
    }

    /// The player whose turn it is, also while a die is due. At the end: who would be next.
    fn whose_turn(&self) -> usize;

    /// The player who decides next: `None` when a die is due or the game is over.
    fn to_move(&self) -> Option<usize> {
        (!self.is_chance() && !self.moves().is_empty()).then(|| self.whose_turn())
    }

    /// Whether a die is due.
    #[inline]
    fn is_chance(&self) -> bool {
        false
    }

    /// What the game is waiting for.
    fn phase(&self) -> Phase;

    /// How the game ended, or `None` while it goes on.
    fn outcome(&self) -> Option<Outcome>;

    /// The legal moves, in ascending order of action id. There are none exactly when the game is
    /// over.
    #[inline(always)]
    fn legal_moves(&self) -> MoveList<Self::Move> {
        filled(|moves| self.moves().append_to(moves))
    }

    /// The legal moves as bit masks, to count, pick from and narrow without a list.
    #[inline(always)]
    fn move_set(&self) -> MoveSet<'_, Self> {
        MoveSet::of(self)
    }

    /// Runs a hot loop of yours as the library runs its own. It is compiled once more with POPCNT
    /// and BMI2, which are used if the processor has them. The results are the same either way.
    ///
    /// Only what is inlined into `work` gains. So mark the closure `#[inline(always)]`, and also
    /// the functions that it calls. A recursive function calls `accelerated` itself.
    ///
    /// ```
    /// use deskovky::{Rules, mill};
    ///
    /// fn perft(position: &mill::Position, depth: u32) -> usize {
    ///     position.accelerated(#[inline(always)] |position| {
    ///         let mut total = 0;
    ///         position.move_set().for_each(#[inline(always)] |mv| {
    ///             let mut next = *position;
    ///             next.play_unchecked(mv);
    ///             total += if depth == 2 { next.count_moves() } else { perft(&next, depth - 1) };
    ///         });
    ///         total
    ///     })
    /// }
    /// assert_eq!(perft(&mill::Position::default(), 3), 24 * 23 * 22);
    /// ```
    #[inline(always)]
    fn accelerated<T>(&self, work: impl FnOnce(&Self) -> T) -> T {
        AtEachUse.run(
            #[inline(always)]
            || self.specialised(work),
        )
    }

    /// Visits the legal moves in order, with no list in between.
    #[inline(always)]
    fn for_each_move(&self, visit: impl FnMut(Self::Move)) {
        self.moves().for_each(visit);
    }

    /// The number of legal moves, found without listing them.
    #[inline(always)]
    fn count_moves(&self) -> usize {
        self.moves().len() as usize
    }

    /// Says which rule forbids the move, if one does.
    fn check(&self, mv: Self::Move) -> Result<(), Self::IllegalMove>;

    /// Whether the move may be played.
    fn is_legal(&self, mv: Self::Move) -> bool {
        self.check(mv).is_ok()
    }

    /// Plays the move if it is legal, and otherwise changes nothing.
    fn play(&mut self, mv: Self::Move) -> Result<(), Self::IllegalMove> {
        self.check(mv)?;
        self.play_unchecked(mv);
        Ok(())
    }

    /// Plays a move that is known to be legal, such as one from [`legal_moves`](Self::legal_moves).
    ///
    /// After any other move the position is meaningless, and this or a later call may panic.
    fn play_unchecked(&mut self, mv: Self::Move);

    /// The number of action ids: one for each move that the board's geometry allows.
    fn num_actions(&self) -> usize;

    /// The move's action id, or `None` if the board's geometry does not allow the move.
    fn action(&self, mv: Self::Move) -> Option<usize>;

    /// The move with this action id, legal or not.
    fn decode_action(&self, action: usize) -> Option<Self::Move>;
}

/// The two ways to a position, under options that are already checked.
pub(crate) trait Begin<O>: Sized {
    fn start(options: O) -> Self;

    /// Reads position text, and checks the game's conditions.
    fn read(options: O, text: &str) -> Result<Self, ParseError>;
}

/// What history, playouts and search need beyond [`Rules`].
pub(crate) trait Engine<M> {
    type Masks<'a>: Masks<M>
    where
        Self: 'a;

    /// The legal moves. This is the game's one generator.
    fn moves(&self) -> Self::Masks<'_>;

    /// Those of this position's `moves` that [`MoveSet::captures`] keeps.
    fn captures<'a>(&'a self, moves: Self::Masks<'a>) -> Self::Masks<'a>;

    /// Those of this position's `moves` that [`MoveSet::at`] keeps.
    fn moves_at<'a>(&'a self, moves: Self::Masks<'a>, square: Square) -> Self::Masks<'a>;

    /// The action id of a move that the board's geometry allows.
    fn action_of(&self, mv: M) -> usize;

    /// A stable number for the game and its board size.
    fn game_id(&self) -> u16;

    /// Runs a hot loop on this position. A game may have it compiled a second time, for its usual
    /// options alone, so that the rare ones cost the usual nothing.
    #[inline(always)]
    fn specialised<T>(&self, work: impl FnOnce(&Self) -> T) -> T {
        work(self)
    }

    /// Whether nothing is due from a turn that has begun.
    fn starts_turn(&self) -> bool;

    /// Takes a player who has resigned out of a game that goes on, and tells what that does. Only
    /// a game for three or more has any use for it.
    fn withdraw(&mut self, _player: usize, _events: &mut Vec<RawEvent>) {}

    /// Adds to an outcome that was decided off the board what the board knows, such as the coins.
    fn settle(&self, outcome: Outcome) -> Outcome {
        outcome
    }

    /// How this position counts towards a draw by repetition, if it does.
    #[inline]
    fn repetition(&self) -> Option<Repetition> {
        None
    }
}

/// A position as the repetition rule sees it.
#[derive(Clone, Copy)]
pub(crate) struct Repetition {
    /// Equal exactly for the positions that count as the same.
    pub key: [u64; 2],
    /// The appearance that draws the game.
    pub limit: u8,
    /// Whether no earlier position can come back.
    pub follows_progress: bool,
}

/// What a client needs to show a game and take clicks.
pub(crate) trait Describe<M> {
    fn player_names(&self) -> &'static [&'static str];

    /// How sentences refer to each player.
    fn roles(&self) -> &'static [Role];

    fn board(&self) -> Board;

    fn pieces(&self) -> Vec<Piece>;

    /// The pieces that are off the board and may yet come onto it, on [`Square::NOWHERE`].
    fn reserves(&self) -> Vec<Piece> {
        Vec::new()
    }

    fn counters(&self) -> Vec<Counter>;

    /// What the board should mark while the game goes on.
    fn highlights(&self) -> Vec<Highlight> {
        Vec::new()
    }

    /// What the board should mark after a legal move, until the next turn's first move.
    fn highlights_of(&self, _mv: M) -> Vec<Highlight> {
        Vec::new()
    }

    /// The turns without progress that would end the game.
    fn quiet_turns_left(&self) -> Option<u16> {
        None
    }

    /// Adds what a legal move does, apart from ending the game.
    fn narrate(&self, mv: M, events: &mut Vec<RawEvent>);

    /// The move, legal or not, that one or two clicks on the board's squares ask for.
    fn clicked(&self, first: Square, second: Option<Square>) -> M;
}

/// A move's text.
pub(crate) trait Notation: Sized + FromStr<Err = ParseError> {
    fn parts(self) -> MoveParts;

    /// Reads one move, or several of one turn that are written as one, such as `a1-a4xg7`.
    fn parse_compound(text: &str) -> Result<Vec<Self>, ParseError> {
        Ok(alloc::vec![text.parse()?])
    }
}

/// A game's reasons for refusing a move.
pub(crate) trait Refuse: Copy + Display + Into<Refusal> {
    const GAME_OVER: Self;

    fn why(self) -> Why;
}

/// One line of a legality check: the rule holds, or the move is refused for this reason.
#[inline(always)]
pub(crate) fn require<E: Refuse>(holds: bool, refusal: E) -> Result<(), E> {
    if holds { Ok(()) } else { Err(refusal) }
}

/// The `Debug` form of every position: its spec and its text.
pub(crate) fn debug_position(position: &impl Rules, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    write!(f, "Position({}, \"{position}\")", position.options().spec(false))
}
