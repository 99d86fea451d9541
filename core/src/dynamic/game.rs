//! A played game of any kind.

use alloc::boxed::Box;
use alloc::string::String;
use alloc::vec::Vec;
use core::any::Any;
use core::fmt;

use super::face::{Complete, Face};
use super::input::IntoMove;
use super::setup::Setup;
use crate::error::Error;
use crate::explore::{PlayoutOptions, Playouts};
use crate::history::{History, Played, Plies, Ply};
use crate::traits::Rules;
use crate::values::{
    Board, CancelToken, Counter, Event, GameInfo, Move, MoveList, Outcome, Phase, Piece, Square,
};

/// A played game of any kind, chosen at run time by its spec.
///
/// Every way to play checks the move, and a call that fails changes nothing. `Display` draws the
/// board as text.
///
/// ```
/// use deskovky::{Game, Refusal};
///
/// let mut game = Game::new("mill")?;
/// game.play("d2")?;
/// assert_eq!(game.play("d2").unwrap_err().reason(), Some(Refusal::Occupied));
/// while let Some(&mv) = game.legal_moves().first() {
///     game.play(mv)?;
/// }
/// assert!(game.outcome().is_some());
/// # Ok::<(), deskovky::Error>(())
/// ```
pub struct Game(pub(super) Box<dyn Face>);

/// Starting and copying.
impl Game {
    /// Starts the game that a spec names, such as `mill` or `wild-kingdom(players=4)`. The seed
    /// comes from the operating system, and is 0 without the `std` feature.
    pub fn new(spec: &str) -> Result<Self, Error> {
        Self::setup(spec).start()
    }

    /// Prepares a game with more options, a position or a seed.
    ///
    /// ```
    /// let game = deskovky::Game::setup("wild-kingdom").option("players", 3).seed(7).start()?;
    /// assert_eq!(game.spec(), "wild-kingdom(players=3)");
    /// # Ok::<(), deskovky::Error>(())
    /// ```
    pub fn setup(spec: &str) -> Setup<'_> {
        Setup::new(spec)
    }

    /// A copy whose dice follow from another seed from here on. `clone` keeps the dice.
    #[must_use]
    pub fn copy_with_seed(&self, seed: u64) -> Self {
        Self(self.0.copy(seed))
    }
}

/// What is being played.
impl Game {
    /// The game's row of the catalogue, in its language.
    pub fn info(&self) -> &'static GameInfo {
        self.0.info()
    }

    /// The canonical spec: the base game with its non-default options, in catalogue order.
    pub fn spec(&self) -> String {
        self.0.spec(false)
    }

    /// The spec with every option written out, which is the one to store.
    pub fn full_spec(&self) -> String {
        self.0.spec(true)
    }

    /// The spec that records hold.
    pub(crate) fn stored_spec(&self) -> String {
        self.0.stored_spec()
    }

    /// A stable number for the game and its board size. Games with the same one share their moves
    /// and action ids.
    #[inline]
    pub fn game_id(&self) -> u16 {
        self.0.game_id()
    }

    /// The number of players, who are numbered from 0 in turn order.
    pub fn players(&self) -> usize {
        self.player_names().len()
    }

    /// A stable English name for each player. [`names`](Self::names) are the ones to show.
    pub fn player_names(&self) -> &'static [&'static str] {
        self.0.player_names()
    }

    /// The number of action ids.
    pub fn num_actions(&self) -> usize {
        self.0.num_actions()
    }

    /// The seed of the dice.
    pub fn seed(&self) -> u64 {
        self.0.seed()
    }
}

/// Where the game stands.
impl Game {
    /// The position text.
    pub fn position(&self) -> String {
        self.0.position()
    }

    /// The text of the position that the game began with.
    pub fn start_position(&self) -> String {
        self.0.start_position()
    }

    /// The player who decides next: `None` when a die is due or the game is over.
    #[inline]
    pub fn to_move(&self) -> Option<usize> {
        self.0.to_move()
    }

    /// The player whose turn it is, also while a die is due. At the end: who would be next.
    pub fn whose_turn(&self) -> usize {
        self.0.whose_turn()
    }

    /// The turn that the next move belongs to, counting every player's turns from 0.
    pub fn turn(&self) -> usize {
        self.0.turn()
    }

    /// Whether a die is due.
    #[inline]
    pub fn is_chance(&self) -> bool {
        self.0.is_chance()
    }

    /// What the game is waiting for.
    pub fn phase(&self) -> Phase {
        self.0.phase()
    }

    /// How the game ended, or `None` while it goes on.
    #[inline]
    pub fn outcome(&self) -> Option<Outcome> {
        self.0.outcome()
    }

    /// The squares, lines and zones. Only the owners of zones change during a game.
    pub fn board(&self) -> Board {
        self.0.board()
    }

    /// The pieces on the board.
    pub fn pieces(&self) -> Vec<Piece> {
        self.0.pieces()
    }

    /// An id for each of [`pieces`](Self::pieces), in the same order.
    ///
    /// Ids count from 0, and each stays with one piece through moves, undo, redo and reloading,
    /// also while the piece is off the board. Events carry them too.
    pub fn piece_ids(&self) -> Vec<u32> {
        self.0.piece_ids()
    }

    /// The position as 64 bits, for tables and books. It is the same on every platform and in
    /// every release, and leaves out the quiet count, the history and the options.
    ///
    /// With `canonical`, positions that are each other's mirror images have the same key.
    pub fn key(&self, canonical: bool) -> u64 {
        self.0.key(canonical)
    }

    /// The numbers beside the board. A game always has the same ones, in the same order.
    pub fn counters(&self) -> Vec<Counter> {
        self.0.counters()
    }
}

/// Moves.
impl Game {
    /// The legal moves, in ascending order of action id. There are none exactly when the game is
    /// over, and they are the six rolls when a die is due.
    #[inline]
    pub fn legal_moves(&self) -> MoveList<Move> {
        self.0.legal_moves()
    }

    /// The action ids of the legal moves, in ascending order.
    #[inline]
    pub fn legal_actions(&self) -> MoveList<usize> {
        let mut actions = MoveList::new();
        self.legal_actions_into(&mut actions);
        actions
    }

    /// Like [`legal_actions`](Self::legal_actions), in place of what a list holds. In a hot loop
    /// that saves moving the list, which takes a kilobyte however few the actions are.
    #[inline]
    pub fn legal_actions_into(&self, actions: &mut MoveList<usize>) {
        self.0.legal_actions(actions);
    }

    /// Whether [`play`](Self::play) would accept this.
    #[inline]
    pub fn is_legal(&self, mv: impl IntoMove) -> bool {
        self.0.is_legal(mv.as_input())
    }

    /// Reads one move, which need not be legal now. A move that the board's geometry never allows
    /// is refused as `play` would refuse it.
    pub fn parse_move(&self, text: &str) -> Result<Move, Error> {
        self.0.parse_move(text).map_err(|error| self.voiced(error))
    }

    /// The move with this action id, which need not be legal now.
    #[inline]
    pub fn decode_action(&self, action: usize) -> Result<Move, Error> {
        self.0.decode_action(action)
    }

    /// The legal move that one or two clicks ask for, or why there is none.
    ///
    /// A placement, a removal and a wolf's return take one square, so pass `None` as the second.
    /// Moves without squares (`stop`, `pass` and rolls) are found in the legal moves.
    pub fn find_move(
        &self,
        first: Square,
        second: impl Into<Option<Square>>,
    ) -> Result<Move, Error> {
        self.0.find_move(first, second.into()).map_err(|error| self.voiced(error))
    }

    /// What a move would do, without playing it.
    pub fn preview(&self, mv: impl IntoMove) -> Result<Vec<Event>, Error> {
        self.0.preview(mv.as_input()).map_err(|error| self.voiced(error))
    }

    /// Plays a [`Move`], an action id or move text. Text such as `a1-a4xg7` is two moves, played
    /// both or not at all. Undone moves are forgotten.
    #[inline]
    pub fn play(&mut self, mv: impl IntoMove) -> Result<(), Error> {
        self.0.play(mv.as_input()).map_err(|error| self.voiced(error))
    }

    /// Throws the seeded die, plays it and returns it. For a physical die, play `roll4`.
    ///
    /// The `n`-th roll of a game, physical ones counted, depends only on the seed and `n`, so
    /// undoing, copying and reloading cannot change the dice.
    pub fn roll(&mut self) -> Result<Move, Error> {
        self.0.roll().map_err(|error| self.voiced(error))
    }
}

/// The past.
impl Game {
    /// The moves played so far, without the undone ones.
    pub fn history(&self) -> History<'_> {
        History::new(self, self.0.plies())
    }

    /// What the last move of the history did, or the [`Concession`](crate::Concession) after it.
    pub fn last_events(&self) -> Vec<Event> {
        self.0.last_events()
    }

    /// Takes back the last move, and returns it.
    ///
    /// A [`Concession`](crate::Concession) since that move is taken back instead. What is returned
    /// then has the kind `Resign`, `TimeOut` or `AgreeDraw`, and cannot be played.
    pub fn undo(&mut self) -> Result<Move, Error> {
        self.0.undo()
    }

    /// Takes back the turn in progress, or the last whole turn if none is. Returns its moves in
    /// the order in which they were played. A concession since the last move is a turn of its own.
    pub fn undo_turn(&mut self) -> Result<Vec<Move>, Error> {
        self.0.undo_turn()
    }

    /// Plays the last undone move or concession again, and returns it.
    pub fn redo(&mut self) -> Result<Move, Error> {
        self.0.redo()
    }

    /// Undoes or redoes until the history has this many moves, for a replay slider. The rest can
    /// still be redone. Concessions that came before the next move are in force.
    pub fn seek(&mut self, moves: usize) -> Result<(), Error> {
        self.0.seek(moves)
    }

    /// Goes back to the start position, with the same seed and nothing to redo.
    pub fn reset(&mut self) {
        self.0.reset();
    }
}

/// Exploring the game tree. The repetition rule does not apply here.
impl Game {
    /// The number of move sequences of exactly this length, up to
    /// [`MAX_PERFT_DEPTH`](crate::MAX_PERFT_DEPTH).
    pub fn perft(&self, depth: u32) -> Result<u64, Error> {
        self.perft_until(depth, &CancelToken::new())
    }

    /// Like [`perft`](Self::perft), but fails with [`Error::Cancelled`] once `cancel` is set.
    pub fn perft_until(&self, depth: u32, cancel: &CancelToken) -> Result<u64, Error> {
        self.0.perft(depth, cancel)
    }

    /// Plays uniformly random games from the current position, on this thread, and returns their
    /// totals.
    pub fn playouts(&self, games: u64, seed: u64) -> Playouts {
        let options = PlayoutOptions { seed: Some(seed), ..PlayoutOptions::default() };
        self.playouts_with(games, &options).expect("nobody else holds the cancel token")
    }

    /// Like [`playouts`](Self::playouts), with a move limit and a cancel token.
    pub fn playouts_with(&self, games: u64, options: &PlayoutOptions) -> Result<Playouts, Error> {
        self.0.playouts(games, options)
    }
}

impl Game {
    #[cold]
    pub(super) fn voiced(&self, error: Error) -> Error {
        error.voiced(self.0.voice())
    }

    /// The action ids that a random playout picks from.
    #[cfg(test)]
    pub(crate) fn picks(&self) -> Vec<usize> {
        self.0.picks()
    }
}

impl Plies<Move> for Game {
    fn ply(&self, index: usize) -> Ply {
        self.0.ply(index)
    }
}

impl Clone for Game {
    fn clone(&self) -> Self {
        self.copy_with_seed(self.seed())
    }
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.scene(&[]).text())
    }
}

impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Game")
            .field("spec", &self.spec())
            .field("position", &self.position())
            .field("moves", &self.0.plies())
            .field("seed", &self.seed())
            .finish()
    }
}

impl<R: Complete> From<Played<R>> for Game {
    fn from(game: Played<R>) -> Self {
        Self(Box::new(game))
    }
}

/// Gives the game back if it is of another kind.
impl<R: Rules> TryFrom<Game> for Played<R> {
    type Error = Game;

    fn try_from(game: Game) -> Result<Self, Game> {
        let face: &dyn Any = &*game.0;
        face.downcast_ref().cloned().ok_or(game)
    }
}
