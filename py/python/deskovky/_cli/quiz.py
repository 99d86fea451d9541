"""Setting puzzles at the terminal, one after another. Nothing is saved."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import groupby

from .. import Answer, Error, Game, Puzzle, Referee
from . import board, prompts
from .language import in_english, tr
from .terminal import BOLD, DIM, WARNING, say, say_wrapped

HELP = """Type the winning move, or:
  hint      get a clue
  solution  see the solution, and go on
  rules     show the rules in brief
  quit      leave"""


def set_puzzles(puzzles: Sequence[Puzzle]) -> None:
    """Ask for each solution until the player leaves, and then tell the score."""
    say(tr("In each position exactly one move wins. Type it, or help."), DIM)
    results = []
    try:
        for number, puzzle in enumerate(puzzles, 1):
            say()
            title = puzzle.game.title
            say(tr("Puzzle {n} of {all}: {title}", n=number, all=len(puzzles), title=title), BOLD)
            results.append(_ask(puzzle))
            _tell_the_win(puzzle)
    except EOFError:
        pass
    if results:
        say(tr("Solved at the first try: {n} of {all}.", n=sum(results), all=len(results)), BOLD)


def _ask(puzzle: Puzzle) -> bool:
    """Talk until it is solved or given up. Return whether it took no help and no wrong move."""
    game, is_clean = puzzle.game, True
    print(f"\n{board.draw(game, game.names, puzzle.task)}")
    while True:
        line = prompts.ask(f"{game.names[game.whose_turn]}> ").lower()
        match in_english(line):
            case "":
                pass
            case word if word in prompts.QUIT:
                raise EOFError
            case "help" | "?":
                print(tr(HELP))
            case "rules":
                for paragraph in game.rules.splitlines():
                    say_wrapped([paragraph], "  ", "  ")
            case "hint":
                is_clean = False
                say(f"  {_clue(puzzle, game)}")
            case "solution":
                return False
            case _:
                try:
                    answer = _try(puzzle, game, line)
                except Error as error:
                    say(prompts.sentence(error), WARNING)
                    continue
                say(f"  {answer.text}")
                if answer.is_right:
                    return is_clean
                if answer.is_unfinished:
                    print(f"\n{board.draw(game, game.names, game.status)}")
                else:
                    is_clean = False


def _try(puzzle: Puzzle, game: Game, line: str) -> Answer:
    """Judge a typed move, and play it in `game` if the rest of its turn is still to be found."""
    move = prompts.read_move(Referee(game), line)
    if move is None:
        raise Error(tr("type where the piece on {at} should go too", at=line))
    answer = puzzle.check(" ".join([*(str(ply.move) for ply in game.history), str(move)]))
    if answer.is_unfinished:
        game.play(move)
    return answer


def _clue(puzzle: Puzzle, game: Game) -> str:
    """The piece to move, or else only the rank, as one square would be the whole answer."""
    move = puzzle.solution[len(game.history)]
    if move.from_square and move.to_square:
        return tr("Look at the piece on {at}.", at=move.from_square)
    if square := move.from_square or move.to_square:
        return tr("Look at rank {rank}.", rank=square[1:])
    return tr("You need not move a piece.")


def _tell_the_win(puzzle: Puzzle) -> None:
    turns = groupby(puzzle.record().game.history, lambda ply: ply.turn)
    line = ", ".join(" ".join(str(ply.move) for ply in plies) for _, plies in turns)
    say_wrapped([tr("The whole win: {moves}", moves=line)], "  ", "  ")
