//! A played game of any kind.

use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt;

use super::catalogue::{AnyGame, Listed, each};
use crate::error::Error;
use crate::explore::{PlayoutOptions, Playouts, key};
use crate::history::{History, Input, IntoMove, Played, Plies, Ply};
use crate::language::Voice;
use crate::traits::{Configure, Describe, Engine, Rules, decode};
use crate::values::{
    Board, CancelToken, Counter, Event, GameInfo, Highlight, Move, MoveList, Outcome, Phase, Piece,
    Square,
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
#[derive(Clone)]
pub struct Game(pub(crate) AnyGame);

/// Copying.
impl Game {
    /// A copy whose dice follow from another seed from here on. `clone` keeps the dice.
    #[must_use]
    pub fn copy_with_seed(&self, seed: u64) -> Self {
        each!(&self.0, |game| game.copy_with_seed(seed).into())
    }
}

/// What is being played.
impl Game {
    /// The game's row of the catalogue, in its language.
    pub fn info(&self) -> &'static GameInfo {
        each!(&self.0, |game| game.position().options().info(game.voice.language))
    }

    /// What players call the game, in its language. A preset has a title of its own.
    pub fn title(&self) -> &'static str {
        each!(&self.0, |game| game.position().options().title(game.voice.language))
    }

    /// The rules in brief under this game's options, in its language: a few paragraphs, one on
    /// each line.
    pub fn rules(&self) -> String {
        each!(&self.0, |game| game.position().options().rules(game.voice.language))
    }

    /// The canonical spec: the base game with its non-default options, in catalogue order.
    pub fn spec(&self) -> String {
        each!(&self.0, |game| game.position().options().spec(false))
    }

    /// The spec with every option written out, which is the one to store.
    pub fn full_spec(&self) -> String {
        each!(&self.0, |game| game.position().options().spec(true))
    }

    /// A stable number for the game and its board size. Games with the same one share their moves
    /// and action ids.
    #[inline]
    pub fn game_id(&self) -> u16 {
        each!(&self.0, |game| game.position().game_id())
    }

    /// The number of players, who are numbered from 0 in turn order.
    pub fn players(&self) -> usize {
        self.player_names().len()
    }

    /// A stable English name for each player. [`names`](Self::names) are the ones to show.
    pub fn player_names(&self) -> &'static [&'static str] {
        each!(&self.0, |game| game.position().player_names())
    }

    /// The number of action ids.
    pub fn num_actions(&self) -> usize {
        each!(&self.0, |game| game.position().num_actions())
    }

    pub(crate) fn has_dice(&self) -> bool {
        self.parse_move("roll1").is_ok()
    }

    /// The turns without progress that would end the game, if any number does.
    pub(crate) fn quiet_turns_left(&self) -> Option<u16> {
        each!(&self.0, |game| game.position().quiet_turns_left())
    }

    /// The seed of the dice.
    pub fn seed(&self) -> u64 {
        each!(&self.0, |game| game.seed())
    }
}

/// Where the game stands.
impl Game {
    /// The position text.
    pub fn position(&self) -> String {
        each!(&self.0, |game| game.position().to_string())
    }

    /// The text of the position that the game began with.
    pub fn start_position(&self) -> String {
        each!(&self.0, |game| game.start_position().to_string())
    }

    /// The player who decides next: `None` when a die is due or the game is over.
    #[inline]
    pub fn to_move(&self) -> Option<usize> {
        each!(&self.0, |game| game.to_move())
    }

    /// The player whose turn it is, also while a die is due. At the end: who would be next.
    pub fn whose_turn(&self) -> usize {
        each!(&self.0, |game| game.position().whose_turn())
    }

    /// The turn that the next move belongs to, counting every player's turns from 0.
    pub fn turn(&self) -> usize {
        each!(&self.0, |game| game.turn())
    }

    /// Whether a die is due.
    #[inline]
    pub fn is_chance(&self) -> bool {
        each!(&self.0, |game| game.is_chance())
    }

    /// What the game is waiting for.
    pub fn phase(&self) -> Phase {
        each!(&self.0, |game| game.phase())
    }

    /// How the game ended, or `None` while it goes on.
    #[inline]
    pub fn outcome(&self) -> Option<Outcome> {
        each!(&self.0, |game| game.outcome())
    }

    /// The squares, lines and zones. Only the owners of zones change during a game.
    pub fn board(&self) -> Board {
        each!(&self.0, |game| game.position().board())
    }

    /// The pieces on the board.
    pub fn pieces(&self) -> Vec<Piece> {
        each!(&self.0, |game| game.position().pieces())
    }

    /// An id for each of [`pieces`](Self::pieces), in the same order.
    ///
    /// Ids count from 0, and each stays with one piece through moves, undo, redo and reloading,
    /// also while the piece is off the board. Events carry them too.
    pub fn piece_ids(&self) -> Vec<u32> {
        each!(&self.0, |game| game.piece_ids())
    }

    /// The position as 64 bits, for tables and books. It is the same on every platform and in
    /// every release, and leaves out the quiet count, the history and the options.
    ///
    /// With `canonical`, positions that are each other's mirror images have the same key.
    pub fn key(&self, canonical: bool) -> u64 {
        each!(&self.0, |game| key(game.position(), canonical))
    }

    /// What a board should mark: the mill just closed, barred mills, the wolves that must jump,
    /// the hunters that have marched, and a shot.
    pub fn highlights(&self) -> Vec<Highlight> {
        each!(&self.0, |game| game.highlights())
    }

    /// The numbers beside the board. A game always has the same ones, in the same order.
    pub fn counters(&self) -> Vec<Counter> {
        each!(&self.0, |game| game.position().counters())
    }
}

/// Moves.
impl Game {
    /// The legal moves, in ascending order of action id. There are none exactly when the game is
    /// over, and they are the six rolls when a die is due.
    pub fn legal_moves(&self) -> MoveList<Move> {
        each!(&self.0, |game| game.shared_moves())
    }

    /// Every way to finish the turn, as text that [`play`](Self::play) takes: `a1-a4xg7`,
    /// `c5xc3 stop` or `b2-b4 a3-a4`. A turn with a die is listed up to its throw, and while that
    /// is due the list has the six rolls.
    ///
    /// Fails if there are more than [`MAX_LEGAL_TURNS`](crate::MAX_LEGAL_TURNS).
    pub fn legal_turns(&self) -> Result<Vec<String>, Error> {
        each!(&self.0, |game| game.legal_turns())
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
    pub fn legal_actions_into(&self, actions: &mut MoveList<usize>) {
        each!(&self.0, |game| game.actions_into(actions));
    }

    /// Whether [`play`](Self::play) would accept this.
    #[inline]
    pub fn is_legal(&self, mv: impl IntoMove) -> bool {
        self.accepts(mv.as_input())
    }

    /// Reads one move, which need not be legal now. A move that the board's geometry never allows
    /// is refused as `play` would refuse it.
    pub fn parse_move(&self, text: &str) -> Result<Move, Error> {
        each!(&self.0, |game| game.parse_move(text)).map_err(|error| self.voiced(error))
    }

    /// The move with this action id, which need not be legal now.
    pub fn decode_action(&self, action: usize) -> Result<Move, Error> {
        each!(&self.0, |game| Ok(game.shared(decode(game.position(), action)?)))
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
        let second = second.into();
        each!(&self.0, |game| game.find_move(first, second)).map_err(|error| self.voiced(error))
    }

    /// What a move would do, without playing it.
    pub fn preview(&self, mv: impl IntoMove) -> Result<Vec<Event>, Error> {
        let input = mv.as_input();
        each!(&self.0, |game| game.resolve(input).map(|moves| game.preview_legal(&moves)))
            .map_err(|error| self.voiced(error))
    }

    /// Plays a [`Move`], an action id or move text. Text such as `a1-a4xg7` is two moves, played
    /// both or not at all. Undone moves are forgotten.
    #[inline]
    pub fn play(&mut self, mv: impl IntoMove) -> Result<(), Error> {
        self.play_input(mv.as_input())
    }

    /// Throws the seeded die, plays it and returns it. For a physical die, play `roll4`.
    ///
    /// The `n`-th roll of a game, physical ones counted, depends only on the seed and `n`, so
    /// undoing, copying and reloading cannot change the dice.
    pub fn roll(&mut self) -> Result<Move, Error> {
        each!(&mut self.0, |game| game.roll().map(|mv| game.shared(mv)))
            .map_err(|error| self.voiced(error))
    }
}

/// The past.
impl Game {
    /// The moves played so far, without the undone ones.
    pub fn history(&self) -> History<'_> {
        History::new(self, each!(&self.0, |game| game.history().len()))
    }

    /// What the last move of the history did, or the [`Concession`](crate::Concession) after it.
    pub fn last_events(&self) -> Vec<Event> {
        each!(&self.0, |game| game.last_events())
    }

    /// Takes back the last move, and returns it.
    ///
    /// A [`Concession`](crate::Concession) since that move is taken back instead. What is returned
    /// then has the kind `Resign`, `TimeOut` or `AgreeDraw`, and cannot be played.
    pub fn undo(&mut self) -> Result<Move, Error> {
        each!(&mut self.0, |game| game.undo_one())
    }

    /// Takes back the turn in progress, or the last whole turn if none is. Returns its moves in
    /// the order in which they were played. A concession since the last move is a turn of its own.
    pub fn undo_turn(&mut self) -> Result<Vec<Move>, Error> {
        each!(&mut self.0, |game| game.undo_several())
    }

    /// Plays the last undone move or concession again, and returns it.
    pub fn redo(&mut self) -> Result<Move, Error> {
        each!(&mut self.0, |game| game.redo_one())
    }

    /// Undoes or redoes until the history has this many moves, for a replay slider. The rest can
    /// still be redone. Concessions that came before the next move are in force.
    pub fn seek(&mut self, moves: usize) -> Result<(), Error> {
        each!(&mut self.0, |game| game.seek(moves))
    }

    /// Goes back to the start position with nothing to redo, and with new dice.
    pub fn reset(&mut self) {
        each!(&mut self.0, |game| game.reset());
    }

    /// Like [`reset`](Self::reset), with the dice of this seed.
    pub fn reset_with_seed(&mut self, seed: u64) {
        each!(&mut self.0, |game| game.reset_with_seed(seed));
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
        each!(&self.0, |game| game.perft_until(depth, cancel))
    }

    /// Plays uniformly random games from the current position, on this thread, and returns their
    /// totals.
    pub fn playouts(&self, games: u64, seed: u64) -> Playouts {
        let options = PlayoutOptions { seed: Some(seed), ..PlayoutOptions::default() };
        self.playouts_with(games, &options).expect("nobody else holds the cancel token")
    }

    /// Like [`playouts`](Self::playouts), with a move limit and a cancel token.
    pub fn playouts_with(&self, games: u64, options: &PlayoutOptions) -> Result<Playouts, Error> {
        each!(&self.0, |game| game.playouts_with(games, options))
    }
}

impl Game {
    // These two are not generic, so that a caller does not compile all the games again.
    fn accepts(&self, input: Input<'_>) -> bool {
        each!(&self.0, |game| game.accepts(input))
    }

    fn play_input(&mut self, input: Input<'_>) -> Result<(), Error> {
        each!(&mut self.0, |game| game.play_input(input)).map_err(|error| self.voiced(error))
    }

    /// Plays a word of a record. If it is several moves, a failure leaves the first ones played.
    pub(crate) fn play_foreign(&mut self, word: &str) -> Result<(), Error> {
        each!(&mut self.0, |game| game.play_foreign(word))
    }

    pub(crate) fn voice(&self) -> &Voice {
        each!(&self.0, |game| &game.voice)
    }

    #[cold]
    pub(crate) fn voiced(&self, error: Error) -> Error {
        error.voiced(self.voice())
    }
}

impl Plies<Move> for Game {
    fn ply(&self, index: usize) -> Ply {
        each!(&self.0, |game| {
            let Ply { mv, player, turn } = game.ply(index);
            Ply { mv: game.shared(mv), player, turn }
        })
    }
}

impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Game")
            .field("spec", &self.spec())
            .field("position", &self.position())
            .field("moves", &self.history().len())
            .finish_non_exhaustive()
    }
}

impl<R: Listed> From<Played<R>> for Game {
    fn from(game: Played<R>) -> Self {
        Self(R::GAME(game))
    }
}

/// Gives the game back if it is of another kind.
impl<R: Listed> TryFrom<Game> for Played<R> {
    type Error = Game;

    fn try_from(game: Game) -> Result<Self, Game> {
        R::typed(&game.0).cloned().ok_or(game)
    }
}
