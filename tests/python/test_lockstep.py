"""Nine men's morris, move for move against OpenSpiel's."""

import random

import pyspiel

import deskovky

# OpenSpiel numbers the points in reading order, and then every pair of points.
POINTS = [square.name for square in deskovky.Game("mill").board.squares]
TURN_CAP = 200


def their_action(move):
    if move.kind == "slide":
        return 24 + 24 * POINTS.index(move.from_square) + POINTS.index(move.to_square)
    return POINTS.index(move.to_square or move.from_square)


def test_a_thousand_games():
    peer, decided = pyspiel.load_game("nine_mens_morris"), 0
    for seed in range(1000):
        rng, theirs = random.Random(seed), peer.new_initial_state()
        ours = deskovky.Game("nine-mens-morris", quiet_limit=0, repetitions=0)
        turns = 0
        while not ours.outcome and turns < TURN_CAP:
            moves = {their_action(move): move for move in ours.legal_moves()}
            assert (sorted(moves), ours.to_move) == (
                theirs.legal_actions(),
                theirs.current_player(),
            )
            action, mover = rng.choice(theirs.legal_actions()), ours.whose_turn
            ours.play(moves[action])
            theirs.apply_action(action)
            turns += ours.whose_turn != mover
        assert theirs.is_terminal()
        if turns < TURN_CAP:
            assert list(ours.outcome.returns) == theirs.returns()
            decided += 1
    assert decided > 500
