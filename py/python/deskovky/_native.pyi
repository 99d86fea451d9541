import os
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any, SupportsIndex, final

import numpy as np
from numpy.typing import NDArray
from typing_extensions import Self

from ._code import Code, Prompting
from ._errors import ParseError
from ._progress import Progress
from ._puzzles import Answer
from ._records import Record
from ._values import (
    Analysis,
    Board,
    Click,
    Concession,
    Counter,
    Event,
    GameInfo,
    Highlight,
    OpenOffer,
    Outcome,
    Piece,
    Playouts,
    Ply,
    Seat,
    Square,
    Symmetry,
    TableSizes,
    Verdict,
)

__version__: str

def games(language: str = "en") -> list[GameInfo]: ...
def languages() -> list[str]: ...
def _parse_record(
    data: str | bytes | bytearray | memoryview, spec: str | None, encoding: str | None
) -> Record: ...
def _write_record(
    game: Game,
    tags: list[tuple[str, str]],
    declared_result: str | None,
    notes: _Notes | None,
    json: bool,
) -> str: ...
def _review(
    game: Game | Record,
    settings: tuple[float | None, int | None, str | None],
    tables: Tables | None,
    tables_folder: str | os.PathLike[str] | None,
    progress: Progress | None,
    cancel: CancelToken | None,
) -> Record: ...
def _hint(
    game: Game,
    settings: tuple[float | None, int | None, str | None],
    tables: Tables | None,
    cancel: CancelToken | None,
) -> tuple[Move, str, str]: ...
def _puzzles(
    source: str | list[Game | Record],
    settings: tuple[int, int, int, int | None, str | None],
    tables: Tables | None,
    tables_folder: str | os.PathLike[str] | None,
    progress: Progress | None,
    cancel: CancelToken | None,
) -> list[Puzzle]: ...
def puzzle_sheet(puzzles: Iterable[Puzzle]) -> str: ...
def _parse_seat(text: str) -> Seat: ...
def _cache_folder() -> str: ...

@final
class _Notes:
    def __new__(cls, game: Game, earlier: _Notes | None) -> Self: ...
    def has_seed(self) -> bool: ...
    def candidates(self) -> list[str]: ...
    def annotated(self) -> list[int]: ...
    def comments(self, number: int) -> list[str]: ...
    def marks(self, number: int) -> list[str]: ...
    def variations(self, number: int) -> list[Record]: ...
    def evaluation_svg(self) -> str: ...
    def with_comment(self, number: int, text: str) -> _Notes: ...
    def with_mark(self, number: int, mark: str) -> _Notes: ...
    def with_variation(self, number: int, line: _Notes) -> _Notes: ...
    def without(self, number: int) -> _Notes: ...
    def with_notes_of(self, other: _Notes) -> _Notes: ...
    def with_seed(self, is_written: bool) -> _Notes: ...
    def with_origin(self, origin: tuple[bool | None, int | None, list[str], int]) -> _Notes: ...

@final
class _Records:
    def __new__(
        cls, read: Callable[[int], bytes], spec: str | None, encoding: str | None
    ) -> Self: ...
    def __iter__(self) -> Self: ...
    def __next__(self) -> Record | ParseError: ...

@final
class CancelToken:
    def __new__(cls) -> Self: ...
    def cancel(self) -> None: ...
    @property
    def is_cancelled(self) -> bool: ...

@final
class Move:
    @property
    def action(self) -> int: ...
    @property
    def kind(self) -> MoveKind: ...
    @property
    def from_square(self) -> str | None: ...
    @property
    def to_square(self) -> str | None: ...
    @property
    def die(self) -> int | None: ...
    def __eq__(self, other: object, /) -> bool: ...
    def __hash__(self) -> int: ...

@final
class Game:
    def __new__(
        cls,
        spec: str,
        *,
        position: str | None = None,
        seed: SupportsIndex | None = None,
        **options: int | bool | str,
    ) -> Self: ...
    @property
    def info(self) -> GameInfo: ...
    @property
    def spec(self) -> str: ...
    @property
    def full_spec(self) -> str: ...
    @property
    def players(self) -> int: ...
    @property
    def player_names(self) -> tuple[str, ...]: ...
    @property
    def seed(self) -> int: ...
    @property
    def num_actions(self) -> int: ...
    @property
    def position(self) -> str: ...
    @property
    def start_position(self) -> str: ...
    @property
    def board(self) -> Board: ...
    @property
    def pieces(self) -> tuple[Piece, ...]: ...
    @property
    def counters(self) -> tuple[Counter, ...]: ...
    @property
    def to_move(self) -> int | None: ...
    @property
    def whose_turn(self) -> int: ...
    @property
    def turn(self) -> int: ...
    @property
    def is_chance(self) -> bool: ...
    @property
    def phase(self) -> Phase: ...
    @property
    def outcome(self) -> Outcome | None: ...
    @property
    def history(self) -> tuple[Ply, ...]: ...
    @property
    def last_events(self) -> list[Event]: ...
    def legal_moves(self) -> list[Move]: ...
    def legal_actions(self) -> list[int]: ...
    def legal_turns(self) -> list[str]: ...
    def is_legal(self, move: Move | SupportsIndex | str, /) -> bool: ...
    def parse_move(self, text: str) -> Move: ...
    def decode_action(self, action: SupportsIndex) -> Move: ...
    def find_move(self, first: str, second: str | None = None) -> Move: ...
    def preview(self, move: Move | SupportsIndex | str, /) -> list[Event]: ...
    def play(self, move: Move | SupportsIndex | str, /) -> None: ...
    def roll(self) -> Move: ...
    def undo(self) -> Move: ...
    def undo_turn(self) -> list[Move]: ...
    def redo(self) -> Move: ...
    def seek(self, moves: SupportsIndex) -> None: ...
    def reset(self, seed: SupportsIndex | None = None) -> None: ...
    @property
    def language(self) -> str: ...
    @language.setter
    def language(self, language: str) -> None: ...
    @property
    def names(self) -> tuple[str, ...]: ...
    @names.setter
    def names(self, names: Iterable[str] | None) -> None: ...
    @property
    def prompt(self) -> str: ...
    @property
    def status(self) -> str: ...
    @property
    def counter_texts(self) -> tuple[str, ...]: ...
    def resign(self, player: SupportsIndex, *, timed_out: bool = False) -> None: ...
    def agree_draw(self) -> None: ...
    @property
    def concessions(self) -> tuple[Concession, ...]: ...
    @property
    def piece_ids(self) -> tuple[int, ...]: ...
    @property
    def highlights(self) -> tuple[Highlight, ...]: ...
    @property
    def title(self) -> str: ...
    @property
    def rules(self) -> str: ...
    def key(self, canonical: bool = False) -> int: ...
    def copy(self, seed: SupportsIndex | None = None) -> Game: ...
    def perft(self, depth: SupportsIndex, *, cancel: CancelToken | None = None) -> int: ...
    def playouts(
        self,
        games: SupportsIndex,
        seed: SupportsIndex | None = None,
        *,
        max_moves: SupportsIndex = 10000,
        cancel: CancelToken | None = None,
    ) -> Playouts: ...
    def record(self, *, with_seed: bool = False) -> str: ...
    def to_json(self, *, with_seed: bool = False) -> str: ...
    @staticmethod
    def from_record(
        data: str | bytes | bytearray | memoryview,
        spec: str | None = None,
        *,
        encoding: str | None = None,
    ) -> Game: ...
    def svg(
        self,
        *,
        width: SupportsIndex = 480,
        coordinates: bool = True,
        last_move: bool = True,
        legend: bool = True,
        arrows: Iterable[Move | str | tuple[str | Square, str | Square]] = (),
        marks: Iterable[str | Square] = (),
        names: Iterable[str] = (),
        caption: str | None = None,
    ) -> str: ...
    def _repr_svg_(self) -> str: ...
    @property
    def longest_game(self) -> int | None: ...
    @property
    def observation_size(self) -> int: ...
    def observation(self, player: SupportsIndex | None = None) -> NDArray[np.float32]: ...
    @property
    def planes_shape(self) -> tuple[int, int, int]: ...
    def planes(self, player: SupportsIndex | None = None) -> NDArray[np.float32]: ...
    def mask(self) -> NDArray[np.bool_]: ...
    def symmetries(self) -> list[Symmetry]: ...
    def __copy__(self) -> Game: ...
    def __deepcopy__(self, memo: dict[int, Any], /) -> Game: ...
    def __setstate__(self, state: tuple[Any, ...], /) -> None: ...

@final
class Referee:
    def __new__(
        cls,
        game: Game | Record,
        seats: Iterable[str | Seat] | None = None,
        *,
        real_dice: bool = False,
        friendly: bool = False,
    ) -> Self: ...
    @property
    def revision(self) -> int: ...
    @property
    def seats(self) -> tuple[Seat, ...]: ...
    @seats.setter
    def seats(self, seats: Iterable[str | Seat]) -> None: ...
    @property
    def language(self) -> str: ...
    @language.setter
    def language(self, language: str) -> None: ...
    @property
    def open_offer(self) -> OpenOffer | None: ...
    @property
    def is_over(self) -> bool: ...
    @property
    def status(self) -> str: ...
    @property
    def bot_to_play(self) -> int | None: ...
    @property
    def game(self) -> Game: ...
    def record(self, *, with_seed: bool = False) -> str: ...
    def view(
        self,
        seat: SupportsIndex | None = None,
        language: str | None = None,
        since: SupportsIndex | None = None,
    ) -> str: ...
    def play(
        self,
        seat: SupportsIndex,
        move: Move | SupportsIndex | str,
        revision: SupportsIndex | None = None,
    ) -> None: ...
    def resign(
        self, seat: SupportsIndex, timed_out: bool = False, revision: SupportsIndex | None = None
    ) -> None: ...
    def offer(
        self, seat: SupportsIndex, kind: str, revision: SupportsIndex | None = None
    ) -> None: ...
    def answer(
        self, seat: SupportsIndex, agrees: bool, revision: SupportsIndex | None = None
    ) -> None: ...
    def rewind(self, moves: SupportsIndex) -> None: ...
    def click(self, seat: SupportsIndex, square: str, selected: str | None = None) -> Click: ...
    @property
    def selected(self) -> str | None: ...
    def warning(self, move: Move | SupportsIndex | str, /) -> str | None: ...
    def snapshot(self) -> str: ...
    @classmethod
    def restore(cls, snapshot: str) -> Referee: ...

@final
class Puzzle:
    @staticmethod
    def from_record(record: Record) -> Puzzle: ...
    @property
    def game(self) -> Game: ...
    @property
    def turns(self) -> int: ...
    @property
    def solution(self) -> tuple[Move, ...]: ...
    @property
    def task(self) -> str: ...
    def check(self, answer: Move | str) -> Answer: ...
    def record(self) -> Record: ...
    def _repr_svg_(self) -> str: ...

@final
class Tables:
    @staticmethod
    def build(
        spec: str,
        up_to: SupportsIndex | None = None,
        *,
        folder: str | os.PathLike[str] | None = None,
        threads: SupportsIndex | None = None,
        progress: Progress | None = None,
        cancel: CancelToken | None = None,
    ) -> Tables: ...
    @staticmethod
    def sizes(
        spec: str,
        up_to: SupportsIndex | None = None,
        *,
        folder: str | os.PathLike[str] | None = None,
    ) -> TableSizes: ...
    @staticmethod
    def spec_for(spec: str) -> str: ...
    @staticmethod
    def open(folder: str | os.PathLike[str]) -> Tables: ...
    @staticmethod
    def from_bytes(data: bytes) -> Tables: ...
    def to_bytes(self) -> bytes: ...
    @property
    def spec(self) -> str: ...
    @property
    def up_to(self) -> int: ...
    @property
    def is_whole(self) -> bool: ...
    @property
    def folder(self) -> Path | None: ...
    @property
    def damaged(self) -> list[str]: ...
    def probe(self, game: Game) -> Verdict | None: ...
    def verify(
        self,
        *,
        threads: SupportsIndex | None = None,
        progress: Progress | None = None,
        cancel: CancelToken | None = None,
    ) -> int: ...
    def __copy__(self) -> Tables: ...
    def __deepcopy__(self, memo: dict[int, Any], /) -> Tables: ...

@final
class Bot:
    def __new__(
        cls,
        level: SupportsIndex = 5,
        seed: SupportsIndex | None = None,
        memory: SupportsIndex = 16000000,
        tables: Tables | None = None,
    ) -> Self: ...
    @staticmethod
    def level_names(language: str = "en") -> list[str]: ...
    @property
    def level(self) -> int: ...
    @property
    def seed(self) -> int: ...
    @property
    def memory(self) -> int: ...
    @property
    def tables(self) -> Tables | None: ...
    def choose(
        self,
        game: Game,
        *,
        seconds: float | None = None,
        nodes: SupportsIndex | None = None,
        cancel: CancelToken | None = None,
    ) -> Move: ...
    def analyse(
        self,
        game: Game,
        *,
        seconds: float | None = None,
        nodes: SupportsIndex | None = None,
        lines: SupportsIndex = 1,
        cancel: CancelToken | None = None,
    ) -> Analysis: ...
    def start(
        self,
        game: Game,
        *,
        seconds: float | None = None,
        nodes: SupportsIndex | None = None,
        lines: SupportsIndex = 1,
        cancel: CancelToken | None = None,
    ) -> Thinking: ...

@final
class Thinking:
    def step(self, *, seconds: float | None = None, nodes: SupportsIndex | None = None) -> bool: ...
    @property
    def analysis(self) -> Analysis: ...

@final
class Stepper:
    def __new__(
        cls,
        game: Game,
        games: SupportsIndex,
        seed: SupportsIndex | None,
        restart: bool,
        max_moves: SupportsIndex,
        max_bytes: SupportsIndex,
        planes: bool,
    ) -> Self: ...
    @staticmethod
    def from_snapshot(text: str) -> Stepper: ...
    def snapshot(self) -> str: ...
    def copy(self) -> Stepper: ...
    @property
    def version(self) -> int: ...
    def games(self) -> int: ...
    def has_planes(self) -> bool: ...
    def threads(self) -> int: ...
    def set_threads(self, threads: SupportsIndex) -> None: ...
    def reset(self, seed: SupportsIndex | None) -> int: ...
    def start(self) -> Game: ...
    def position(self, index: SupportsIndex) -> str: ...
    def game(self, index: SupportsIndex) -> Game: ...
    def are_finished(self, rows: NDArray[np.uint64]) -> NDArray[np.bool_]: ...
    def set(self, index: SupportsIndex, game: Game) -> int: ...
    def copy_rows(self, sources: NDArray[np.uint64], targets: NDArray[np.uint64]) -> int: ...
    def random_actions(self) -> NDArray[np.int64]: ...
    def bot_actions(
        self, bot: Bot, rows: NDArray[np.uint64] | None, cancel: CancelToken | None
    ) -> NDArray[np.int64]: ...
    def view(self, views: tuple[NDArray[Any], ...]) -> int: ...
    def step(
        self,
        rows: NDArray[np.uint64] | None,
        actions: NDArray[np.uint64],
        views: tuple[NDArray[Any], ...],
        transitions: tuple[NDArray[Any], ...],
    ) -> tuple[int, tuple[list[int], list[int], NDArray[np.float32]] | None]: ...

class MoveKind(Code):
    ROLL = "roll"
    PLACE = "place"
    SLIDE = "slide"
    REMOVE = "remove"
    STEP = "step"
    JUMP = "jump"
    STOP = "stop"
    RETURN = "return"
    MARCH = "march"
    PASS = "pass"
    PREDATOR = "predator"
    SHOT = "shot"
    RESIGN = "resign"
    TIME_OUT = "time_out"
    AGREE_DRAW = "agree_draw"

class Phase(Prompting):
    OVER = "over"
    PLACE = "place"
    SLIDE = "slide"
    FLY = "fly"
    REMOVE = "remove"
    MOVE_SHEEP = "move_sheep"
    MOVE_WOLF = "move_wolf"
    JUMP_AGAIN = "jump_again"
    RETURN_WOLF = "return_wolf"
    MARCH_OR_SHOOT = "march_or_shoot"
    PASS_OR_SHOOT = "pass_or_shoot"
    FINISH_MARCH = "finish_march"
    ROLL_FOR_PREDATOR = "roll_for_predator"
    MOVE_PREDATOR = "move_predator"
    ROLL_FOR_SHOT = "roll_for_shot"
    PLACE_OR_SLIDE = "place_or_slide"

class EndReason(Code):
    NO_PROGRESS = "no_progress"
    REPETITION = "repetition"
    TWO_MEN = "two_men"
    BLOCKED = "blocked"
    TOO_FEW_SHEEP = "too_few_sheep"
    FOLD_FILLED = "fold_filled"
    WOLVES_GONE = "wolves_gone"
    WOLVES_BLOCKED = "wolves_blocked"
    SHEEP_BLOCKED = "sheep_blocked"
    ALL_TAKEN = "all_taken"
    NO_COINS = "no_coins"
    RESIGNED = "resigned"
    TIMED_OUT = "timed_out"
    AGREED = "agreed"

class Refusal(Code):
    GAME_OVER = "game_over"
    OTHER_GAME = "other_game"
    NO_SUCH_ACTION = "no_such_action"
    OFF_BOARD = "off_board"
    OCCUPIED = "occupied"
    NO_PIECE = "no_piece"
    NOT_YOUR_PIECE = "not_your_piece"
    NO_LINE = "no_line"
    DIE_DUE = "die_due"
    NO_DIE_DUE = "no_die_due"
    ALREADY_RESIGNED = "already_resigned"
    MUST_PLACE = "must_place"
    HAND_EMPTY = "hand_empty"
    REMOVAL_DUE = "removal_due"
    NO_REMOVAL_DUE = "no_removal_due"
    OWN_MAN = "own_man"
    MAN_IN_MILL = "man_in_mill"
    BARRED_MILL = "barred_mill"
    SHEEP_CANNOT_GO_BACK = "sheep_cannot_go_back"
    SHEEP_CANNOT_JUMP = "sheep_cannot_jump"
    NO_SHEEP_TO_JUMP = "no_sheep_to_jump"
    JUMP_COMPULSORY = "jump_compulsory"
    CHAIN_IN_PROGRESS = "chain_in_progress"
    NO_CHAIN = "no_chain"
    RETURN_DUE = "return_due"
    NO_RETURN_DUE = "no_return_due"
    NOT_STRAIGHT = "not_straight"
    MARCH_TOO_LONG = "march_too_long"
    ALREADY_MARCHED = "already_marched"
    PATH_BLOCKED = "path_blocked"
    HUNTER_IN_DEN = "hunter_in_den"
    FOREIGN_CAMP = "foreign_camp"
    MARCH_CANNOT_BE_COMPLETED = "march_cannot_be_completed"
    MARCH_IN_PROGRESS = "march_in_progress"
    MARCH_POSSIBLE = "march_possible"
    PREDATOR_MOVE_DUE = "predator_move_due"
    NO_PREDATOR_MOVE_DUE = "no_predator_move_due"
    NO_PREDATOR = "no_predator"
    NOT_AS_THROWN = "not_as_thrown"
    PREDATOR_CAN_MOVE = "predator_can_move"
    PREDATOR_IN_DEN = "predator_in_den"
    OUT_OF_RANGE = "out_of_range"
    OUT_OF_TURN = "out_of_turn"
    STALE_REVISION = "stale_revision"
    THROW_CHOSEN = "throw_chosen"
    NO_OFFER = "no_offer"
    OFFER_OPEN = "offer_open"
    ALREADY_AGREED = "already_agreed"
    TOO_MANY_OFFERS = "too_many_offers"
    NOTHING_TO_TAKE_BACK = "nothing_to_take_back"
    CONCESSION_STANDS = "concession_stands"
    CANNOT_MOVE = "cannot_move"

class EventKind(Code):
    PUT = "put"
    MOVE = "move"
    REMOVE = "remove"
    COUNTER = "counter"
    NOTE = "note"

class Cause(Code):
    GAME_OVER = "game_over"
    ROLLED = "rolled"
    EATEN = "eaten"
    RESIGNED = "resigned"
    TIMED_OUT = "timed_out"
    AGREED = "agreed"
    OFFERED = "offered"
    ACCEPTED = "accepted"
    DECLINED = "declined"
    TAKEN_BACK = "taken_back"
    RESEATED = "reseated"
    PLACED = "placed"
    SLID = "slid"
    FLEW = "flew"
    MILL_FORMED = "mill_formed"
    MILL_BARRED = "mill_barred"
    NOTHING_TO_REMOVE = "nothing_to_remove"
    REMOVED = "removed"
    STEPPED = "stepped"
    JUMPED = "jumped"
    HUFFED = "huffed"
    RETURNED = "returned"
    MARCHED = "marched"
    PASSED = "passed"
    PROWLED = "prowled"
    BACK_TO_DEN = "back_to_den"
    TRAPPED = "trapped"
    FIRED = "fired"
    PREDATOR_SHOT = "predator_shot"
    HUNTER_SHOT = "hunter_shot"
    FINED = "fined"
    MISSED = "missed"
    LEFT_GAME = "left_game"

class PieceKind(Code):
    MAN = "man"
    SHEEP = "sheep"
    WOLF = "wolf"
    HUNTER = "hunter"
    PREDATOR = "predator"

class CounterKind(Code):
    HAND = "hand"
    EATEN = "eaten"
    OUT = "out"
    COINS = "coins"
    PREDATORS = "predators"
    BANK = "bank"

class ZoneKind(Code):
    FOLD = "fold"
    DEN = "den"
    CAMP = "camp"
    EDGE = "edge"

class HighlightKind(Code):
    MILL = "mill"
    BARRED_MILL = "barred_mill"
    MUST_JUMP = "must_jump"
    MARCHED = "marched"
    SHOT = "shot"

class Offer(Code):
    DRAW = "draw"
    TAKE_BACK = "take_back"

class BoardStyle(Code):
    POINTS = "points"
    CELLS = "cells"

class Subject(Code):
    SPEC = "spec"
    POSITION = "position"
    MOVE = "move"
    SQUARE = "square"
    RECORD = "record"

class GameValue(Code):
    WIN = "win"
    DRAW = "draw"
    LOSS = "loss"
