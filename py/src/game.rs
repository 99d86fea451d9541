//! `Game`.

use deskovky::{MAX_PERFT_DEPTH, PlayoutOptions, Square, SvgOptions};
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyDict, PyList, PyTuple, PyType};

use crate::arguments::{self, Integer, Text};
use crate::arrays::{array, symmetry};
use crate::codes::Member;
use crate::errors::OrRaise;
use crate::history::Plies;
use crate::interrupt::{CancelToken, interruptible};
use crate::moves::{Move, MoveLike, Table, action_id};
use crate::values::{self, Object};
use crate::{pickle, pictures, records};

/// A played game of any kind.
///
/// `spec` names the game and may set options: "mill", "mill(men=9)", "nine-mens-morris". Options
/// may be keywords too. `position` is position text to start from. `seed` fixes the dice, and
/// comes from the operating system if left out.
///
/// Every way to play checks the move, and a call that fails changes nothing. `str(game)` draws the
/// board. `copy`, `deepcopy` and `pickle` keep everything, the dice and the undone moves too.
#[pyclass(module = "deskovky", weakref)]
pub struct Game {
    pub game: deskovky::Game,
    pub table: &'static Table,
    plies: Plies,
}

impl Game {
    pub fn wrap(py: Python<'_>, game: deskovky::Game) -> PyResult<Self> {
        Ok(Self { table: Table::of(py, &game)?, game, plies: Plies::default() })
    }

    /// A copy for long work, during which other threads may go on using the game.
    pub fn snapshot(this: &Bound<'_, Self>) -> PyResult<deskovky::Game> {
        Ok(this.try_borrow()?.game.clone())
    }
}

fn start(
    spec: &Text,
    position: Option<&Text>,
    seed: Option<Integer>,
    options: Option<&Bound<'_, PyDict>>,
) -> PyResult<deskovky::Game> {
    let mut settings = Vec::new();
    for (name, value) in options.into_iter().flatten() {
        let text = value.str()?.extract::<Text>()?.0;
        let text = if value.is_instance_of::<PyBool>() { text.to_lowercase() } else { text };
        settings.push((name.extract::<Text>()?.0, text));
    }
    let mut setup = deskovky::Game::setup(&spec.0);
    for (name, value) in &settings {
        setup = setup.option(name, value);
    }
    if let Some(position) = position {
        setup = setup.position(&position.0);
    }
    if let Some(seed) = arguments::seed(seed)? {
        setup = setup.seed(seed);
    }
    setup.start().or_raise()
}

#[pymethods]
impl Game {
    #[new]
    #[pyo3(signature = (spec, *, position=None, seed=None, **options))]
    fn new(
        py: Python<'_>,
        spec: Text,
        position: Option<Text>,
        seed: Option<Integer>,
        options: Option<&Bound<'_, PyDict>>,
    ) -> PyResult<Self> {
        Self::wrap(py, start(&spec, position.as_ref(), seed, options)?)
    }

    /// The game's row of the catalogue.
    #[getter]
    fn info<'py>(&self, py: Python<'py>) -> Object<'py> {
        values::game_info(py, self.game.info())
    }

    /// The canonical spec: the base game with its non-default options.
    #[getter]
    fn spec(&self) -> String {
        self.game.spec()
    }

    /// The spec with every option written out, which is the one to store.
    #[getter]
    fn full_spec(&self) -> String {
        self.game.full_spec()
    }

    /// The number of players, who are numbered from 0 in turn order.
    #[getter]
    fn players(&self) -> usize {
        self.game.players()
    }

    /// A name for each player.
    #[getter]
    fn player_names<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        PyTuple::new(py, self.game.player_names())
    }

    /// The seed of the dice.
    #[getter]
    fn seed(&self) -> u64 {
        self.game.seed()
    }

    /// The number of action ids.
    #[getter]
    fn num_actions(&self) -> usize {
        self.game.num_actions()
    }

    /// The position text.
    #[getter]
    fn position(&self) -> String {
        self.game.position()
    }

    /// The text of the position that the game began with.
    #[getter]
    fn start_position(&self) -> String {
        self.game.start_position()
    }

    /// The squares, lines and zones. Only the owners of zones change during a game.
    #[getter]
    fn board<'py>(&self, py: Python<'py>) -> Object<'py> {
        values::board(py, self.game.board())
    }

    /// The pieces on the board.
    #[getter]
    fn pieces<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        values::tuple(py, self.game.pieces(), values::piece)
    }

    /// The numbers beside the board. A game always has the same ones, in the same order.
    #[getter]
    fn counters<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        values::tuple(py, self.game.counters(), values::counter)
    }

    /// The player who decides next: None when a die is due or the game is over.
    #[getter]
    fn to_move(&self) -> Option<usize> {
        self.game.to_move()
    }

    /// The player whose turn it is, also while a die is due. At the end: who would be next.
    #[getter]
    fn whose_turn(&self) -> usize {
        self.game.whose_turn()
    }

    /// The turn that the next move belongs to, counting every player's turns from 0.
    #[getter]
    fn turn(&self) -> usize {
        self.game.turn()
    }

    /// Whether a die is due.
    #[getter]
    fn is_chance(&self) -> bool {
        self.game.is_chance()
    }

    /// What the game is waiting for. `phase.prompt` says it to a player.
    #[getter]
    fn phase<'py>(&self, py: Python<'py>) -> Object<'py> {
        self.game.phase().member(py)
    }

    /// How the game ended, or None while it goes on.
    #[getter]
    fn outcome<'py>(&self, py: Python<'py>) -> PyResult<Option<Bound<'py, PyAny>>> {
        self.game.outcome().map(|outcome| values::outcome(py, outcome)).transpose()
    }

    /// The moves played so far, each as (move, player, turn). Later moves leave the tuple alone.
    #[getter]
    fn history<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        self.plies.read(py, &self.game, self.table)
    }

    /// What the last move of the history did.
    #[getter]
    fn last_events<'py>(&self, py: Python<'py>) -> PyResult<Vec<Bound<'py, PyAny>>> {
        values::events(py, self.game.last_events())
    }

    /// The legal moves, in ascending order of action id. There are none exactly when the game is
    /// over, and they are the six rolls when a die is due.
    fn legal_moves<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyList>> {
        PyList::new(py, self.game.legal_actions().iter().map(|&id| self.table.moves[id].bind(py)))
    }

    /// The action ids of the legal moves, in ascending order.
    fn legal_actions<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyList>> {
        PyList::new(py, self.game.legal_actions().iter().map(|&id| self.table.actions[id].bind(py)))
    }

    /// Whether `play` would accept this move, action id or text.
    #[pyo3(signature = (r#move, /))]
    fn is_legal(&self, r#move: MoveLike) -> bool {
        match r#move {
            MoveLike::Move(mv) => self.game.is_legal(mv),
            MoveLike::Action(id) => {
                action_id(&self.game, id).is_ok_and(|id| self.game.is_legal(id))
            }
            MoveLike::Text(text) => self.game.is_legal(text),
        }
    }

    /// Read one move, which need not be legal now.
    fn parse_move(&self, py: Python<'_>, text: Text) -> PyResult<Py<Move>> {
        Ok(self.table.get(py, self.game.parse_move(&text.0).or_raise()?))
    }

    /// The move with this action id, which need not be legal now.
    fn decode_action(&self, py: Python<'_>, action: Integer) -> PyResult<Py<Move>> {
        Ok(self.table.get(py, self.game.decode_action(action_id(&self.game, action)?).or_raise()?))
    }

    /// The legal move that one or two clicked squares ask for. IllegalMoveError says why not.
    ///
    /// A placement, a removal and a wolf's return take one square.
    #[pyo3(signature = (first, second=None))]
    fn find_move(&self, py: Python<'_>, first: Text, second: Option<Text>) -> PyResult<Py<Move>> {
        let square = |name: Text| name.0.parse::<Square>().or_raise();
        let found = self.game.find_move(square(first)?, second.map(square).transpose()?);
        Ok(self.table.get(py, found.or_raise()?))
    }

    /// What a move would do, without playing it.
    #[pyo3(signature = (r#move, /))]
    fn preview<'py>(&self, py: Python<'py>, r#move: MoveLike) -> PyResult<Vec<Bound<'py, PyAny>>> {
        let events = match r#move {
            MoveLike::Move(mv) => self.game.preview(mv),
            MoveLike::Action(id) => self.game.preview(action_id(&self.game, id)?),
            MoveLike::Text(text) => self.game.preview(text),
        };
        values::events(py, events.or_raise()?)
    }

    /// Play a Move, an action id or move text. Undone moves are forgotten.
    ///
    /// Text such as "a1-a4xg7" is two moves, played both or not at all.
    #[pyo3(signature = (r#move, /))]
    fn play(&mut self, r#move: MoveLike) -> PyResult<()> {
        match r#move {
            MoveLike::Move(mv) => self.game.play(mv),
            MoveLike::Action(id) => self.game.play(action_id(&self.game, id)?),
            MoveLike::Text(text) => self.game.play(text),
        }
        .or_raise()
    }

    /// Throw the seeded die, play it and return it. For a physical die, play "roll4".
    ///
    /// The n-th roll of a game depends only on the seed and n, so undo cannot change it.
    fn roll(&mut self, py: Python<'_>) -> PyResult<Py<Move>> {
        Ok(self.table.get(py, self.game.roll().or_raise()?))
    }

    /// Take back the last move, and return it.
    fn undo(&mut self, py: Python<'_>) -> PyResult<Py<Move>> {
        Ok(self.table.get(py, self.game.undo().or_raise()?))
    }

    /// Take back the turn in progress, or the last whole turn if none is. Return its moves.
    fn undo_turn(&mut self, py: Python<'_>) -> PyResult<Vec<Py<Move>>> {
        Ok(self.game.undo_turn().or_raise()?.into_iter().map(|mv| self.table.get(py, mv)).collect())
    }

    /// Play the last undone move again, and return it.
    fn redo(&mut self, py: Python<'_>) -> PyResult<Py<Move>> {
        Ok(self.table.get(py, self.game.redo().or_raise()?))
    }

    /// Go back to the start position, with the same seed and nothing to redo.
    fn reset(&mut self) {
        self.game.reset();
    }

    /// An independent copy. With a new seed it has other dice from here on.
    #[pyo3(signature = (seed=None))]
    fn copy(&self, seed: Option<Integer>) -> PyResult<Self> {
        let seed = arguments::seed(seed)?.unwrap_or(self.game.seed());
        Ok(Self {
            game: self.game.copy_with_seed(seed),
            table: self.table,
            plies: Plies::default(),
        })
    }

    /// The number of move sequences of exactly this length. The repetition rule does not apply.
    #[pyo3(signature = (depth, *, cancel=None))]
    fn perft(
        this: &Bound<'_, Self>,
        depth: Integer,
        cancel: Option<&CancelToken>,
    ) -> PyResult<u64> {
        let (game, depth) = (Self::snapshot(this)?, depth.within("depth", 0..=MAX_PERFT_DEPTH)?);
        interruptible(this.py(), cancel, |cancel| game.perft_until(depth, &cancel))
    }

    /// Play uniformly random games from here on one thread, and return their totals.
    ///
    /// The repetition rule does not apply. A game that reaches `max_moves` counts as truncated.
    #[pyo3(
        signature = (games, seed=None, *, max_moves=None, cancel=None),
        text_signature = "($self, games, seed=None, *, max_moves=10000, cancel=None)"
    )]
    fn playouts<'py>(
        this: &Bound<'py, Self>,
        games: Integer,
        seed: Option<Integer>,
        max_moves: Option<Integer>,
        cancel: Option<&CancelToken>,
    ) -> Object<'py> {
        let (game, games) = (Self::snapshot(this)?, games.count("games")?);
        let mut options = PlayoutOptions::default();
        options.seed = arguments::seed(seed)?;
        options.max_moves =
            max_moves.map_or(Ok(options.max_moves), |most| most.count("max_moves"))?;
        let totals = interruptible(this.py(), cancel, |cancel| {
            options.cancel = cancel;
            game.playouts_with(games, &options)
        })?;
        values::playouts(this.py(), totals)
    }

    /// The text record. Loading it gives this game again, in mid-turn too, with the same dice.
    ///
    /// For tags, a declared result or a record without the seed, see Record. A game of more than
    /// a million moves is refused; pickle has no such limit.
    fn record(&self) -> PyResult<String> {
        self.game.record().or_raise()
    }

    /// The game's record as one line of JSON, which `from_record` reads.
    fn to_json(&self) -> PyResult<String> {
        self.game.to_json().or_raise()
    }

    /// Read exactly one game from text or bytes, and check every move.
    ///
    /// `data` is a text record, JSON, an export of Sanmill or PlayOK, or a bare list of moves.
    /// Bytes may be UTF-8, UTF-16 or Windows-1250. `spec` names the game and options for a record
    /// without a Spec tag. A ParseError has the line, the column and the rule that was broken.
    #[staticmethod]
    #[pyo3(signature = (data, spec=None))]
    fn from_record(py: Python<'_>, data: records::Data, spec: Option<Text>) -> PyResult<Self> {
        Self::wrap(py, records::parse(py, data, spec)?.into_game())
    }

    /// The game as an SVG image, `width` pixels wide.
    ///
    /// `arrows` are moves or pairs of squares, and `marks` are squares to ring. `names` replace
    /// the players' names, and `caption` the line that says who is to move or who won.
    /// `last_move` traces the latest turn, and `legend` is all that stands below the board.
    #[pyo3(
        signature = (
            *, width=None, coordinates=true, last_move=true, legend=true,
            arrows=None, marks=None, names=None, caption=None
        ),
        text_signature = "($self, *, width=480, coordinates=True, last_move=True, legend=True, \
            arrows=(), marks=(), names=(), caption=None)"
    )]
    #[expect(clippy::too_many_arguments, reason = "they are keywords in Python")]
    fn svg(
        &self,
        width: Option<Integer>,
        coordinates: bool,
        last_move: bool,
        legend: bool,
        arrows: Option<&Bound<'_, PyAny>>,
        marks: Option<&Bound<'_, PyAny>>,
        names: Option<&Bound<'_, PyAny>>,
        caption: Option<Text>,
    ) -> PyResult<String> {
        let mut options = SvgOptions::default();
        options.width =
            width.map_or(Ok(options.width), |width| width.within("width", 16..=16384))?;
        (options.coordinates, options.last_move, options.legend) = (coordinates, last_move, legend);
        options.arrows =
            pictures::each("arrows", arrows, |item| pictures::arrow(&self.game, item))?;
        options.marks = pictures::each("marks", marks, pictures::square)?;
        options.names = pictures::each("names", names, pictures::text)?;
        options.caption = caption.map(|caption| caption.0);
        self.game.svg_with(&options).or_raise()
    }

    /// The picture that a notebook shows.
    fn _repr_svg_(&self) -> String {
        self.game.svg()
    }

    /// A number of moves that this game cannot exceed, or None with quiet_limit=0.
    #[getter]
    fn longest_game(&self) -> Option<u64> {
        self.game.longest_game()
    }

    /// The length of an observation, which depends only on the spec.
    #[getter]
    fn observation_size(&self) -> usize {
        self.game.observation_size()
    }

    /// The whole position as a float32 array of numbers from 0 to 1. Needs numpy.
    ///
    /// It is seen from the side of `player`, by default the one whose turn it is.
    #[pyo3(signature = (player=None))]
    fn observation<'py>(&self, py: Python<'py>, player: Option<Integer>) -> Object<'py> {
        let player =
            player.map(|it| it.within("player", 0..=self.game.players() - 1)).transpose()?;
        array(py, self.game.observation(player.unwrap_or(self.game.whose_turn())).or_raise()?)
    }

    /// A bool array that is true for the legal action ids. Needs numpy.
    fn mask<'py>(&self, py: Python<'py>) -> Object<'py> {
        array(py, self.game.mask())
    }

    /// The board's symmetries, the identity first. Needs numpy.
    fn symmetries<'py>(&self, py: Python<'py>) -> PyResult<Vec<Bound<'py, PyAny>>> {
        self.game.symmetries().into_iter().map(|it| symmetry(py, it)).collect()
    }

    fn __str__(&self) -> String {
        self.game.to_string()
    }

    fn __repr__(&self) -> String {
        format!("Game('{}', position='{}')", self.game.spec(), self.game.position())
    }

    fn __copy__(&self) -> PyResult<Self> {
        self.copy(None)
    }

    #[pyo3(signature = (_memo, /))]
    fn __deepcopy__(&self, _memo: &Bound<'_, PyAny>) -> PyResult<Self> {
        self.copy(None)
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> (Bound<'py, PyType>, (&str,), pickle::State) {
        (py.get_type::<Self>(), (self.game.info().name,), pickle::state(&self.game))
    }

    #[pyo3(signature = (state, /))]
    fn __setstate__(&mut self, state: &Bound<'_, PyTuple>) -> PyResult<()> {
        *self = Self::wrap(state.py(), pickle::restore(state)?)?;
        Ok(())
    }
}
