"""Results computed from the rules by a separate implementation."""

import pytest
from support import played, rows

import deskovky


def all_rows(name):
    """The rows for the first options of each game, and then those for the variants."""
    return rows(name) + rows(f"variants/{name}")


def outcome_of(game):
    if game.outcome is None:
        return None
    coins = {"coins": list(game.outcome.coins)} if game.outcome.coins else {}
    return {"reason": game.outcome.reason, "winners": list(game.outcome.winners), **coins}


def test_steps():
    for row in all_rows("steps.jsonl"):
        game = deskovky.Game(row["spec"], position=row["position"])
        assert sorted(map(str, game.legal_moves())) == row["legal"].split()
        game.play(row["move"])
        assert (game.position, outcome_of(game)) == (row["next"], row["outcome"])


def test_games():
    for row in all_rows("games.jsonl"):
        game = played(row["spec"], row["moves"])
        assert (game.position, outcome_of(game)) == (row["position"], row["outcome"])


def test_perft():
    for row in all_rows("perft.jsonl"):
        game = deskovky.Game(row["spec"], position=row["position"])
        assert [game.perft(depth) for depth in range(5)] == [1, *row["counts"][:4]]


@pytest.mark.parametrize("row", rows("refused.jsonl"), ids=lambda row: row["why"])
def test_refused(row):
    with pytest.raises(deskovky.ParseError) as caught:
        deskovky.Game(row["spec"], position=row["position"])
    assert caught.value.subject == ("spec" if row["position"] is None else "position")
