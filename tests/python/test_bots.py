"""Bots and matches."""

import pickle
import signal
import threading
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from multiprocessing import get_context

import pytest
from distributed import Client, LocalCluster
from support import SPECS, played

import deskovky
from deskovky import Bot, Game


@pytest.mark.parametrize("spec", SPECS)
def test_an_analysis_leads_with_the_chosen_move(spec):
    game, bot = Game(spec), Bot(level=5, seed=1)
    analysis = bot.analyse(game, nodes=20_000)
    assert {move for move, _ in analysis.moves} == set(game.legal_moves())
    assert analysis.moves[0].move == analysis.line[0] == bot.choose(game, nodes=20_000)
    assert analysis == pickle.loads(pickle.dumps(bot)).analyse(game, nodes=20_000)
    assert analysis.forced is None


def test_a_forced_win_has_a_field_of_its_own():
    analysis = Bot(level=1).analyse(played("mill(men=3)", "a7 a1 d7 d1"))
    assert analysis.forced == deskovky.Forced(wins=True, turns=1)
    assert (str(analysis.moves[0].move), analysis.moves[0].score) == ("g7", 1)


@pytest.mark.parametrize("spec", SPECS)
@pytest.mark.parametrize("level", range(6))
def test_a_search_in_steps_gives_the_levels_own_move(spec, level):
    game, bot = Game(spec), Bot(level, seed=1)
    thinking = bot.start(game, nodes=8000)
    assert game.is_legal(thinking.analysis.line[0])
    while not thinking.step(seconds=1e-9):
        pass
    assert thinking.analysis == bot.analyse(game, nodes=8000)
    assert thinking.analysis.line[0] == bot.choose(game, nodes=8000)


def test_a_step_that_is_interrupted_can_be_followed_by_another():
    token = deskovky.CancelToken()
    thinking = Bot().start(Game("mill"), seconds=3600, cancel=token)
    threading.Timer(0.03, signal.raise_signal, [signal.SIGINT]).start()
    with pytest.raises(KeyboardInterrupt):
        thinking.step(seconds=3600)
    nodes = thinking.analysis.nodes
    assert not thinking.step(nodes=100)
    token.cancel()
    assert thinking.step(nodes=100)
    assert thinking.analysis.nodes == nodes + 100


def test_every_level_has_a_name_in_every_language():
    for language in deskovky.languages():
        assert len(set(Bot.level_names(language))) == 6
    assert Bot.level_names()[Bot(0).level] == "Novice"


def test_one_bot_serves_many_threads():
    game, bot = Game("sheepfold"), Bot(seed=1)
    with ThreadPoolExecutor(4) as pool:
        assert len(set(pool.map(lambda _: bot.analyse(game, nodes=50_000), range(8)))) == 1


@pytest.mark.parametrize("spec", ["mill", "wild-kingdom"])
def test_a_search_can_be_cancelled_or_interrupted(spec):
    game, token = Game(spec), deskovky.CancelToken()
    threading.Timer(0.03, token.cancel).start()
    assert game.is_legal(Bot().choose(game, seconds=3600, cancel=token))
    threading.Timer(0.03, signal.raise_signal, [signal.SIGINT]).start()
    with pytest.raises(KeyboardInterrupt):
        Bot().choose(game, seconds=3600)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: Bot(level=6), "level must be from 0 to 5"),
        (lambda: Bot(memory=10**18), "memory must be from 1024"),
        (lambda: Bot().choose(Game("mill"), nodes=-5), "nodes must be from 1"),
        (lambda: Bot().choose(Game("mill"), seconds=float("nan")), "seconds must be above 0"),
        (lambda: Bot().start(Game("mill")).step(), "a step needs seconds or nodes"),
        (lambda: Bot().start(Game("mill")).step(seconds=0), "seconds must be above 0"),
        (lambda: Bot().start(played("wild-kingdom", "b2-e5")), "a die is due"),
        (lambda: Bot().choose(played("wild-kingdom", "b2-e5")), "a die is due"),
        (lambda: Bot().analyse(played("mill(men=3)", "a7 a1 d7 d1 g7xa1")), "the game is over"),
        (lambda: deskovky.match("mill", [Bot()] * 3), "needs 2 players"),
        (lambda: deskovky.match("mill", [Bot(), Bot()], games=0), "games must be from 1"),
        (lambda: deskovky.match("mill", [lambda game: "xd2", Bot()]), "White in .*cannot play"),
    ],
)
def test_bad_requests_say_why(call, message):
    with pytest.raises(deskovky.Error, match=message):
        call()


def test_a_match_plays_each_opening_from_every_seat():
    seen, calls = [], []

    def first_move(game):
        seen.append(game.seed)
        move = game.legal_moves()[0]
        game.play(move)
        return move

    spec = "wild-kingdom(players=3,size=9)"
    result = deskovky.match(
        spec, [first_move, Bot(1, 1)], 5, seed=1, progress=lambda *done: calls.append(done)
    )
    openings = [tuple(ply for ply in game.history if ply.turn < 4) for game in result.games]
    assert openings == [openings[0]] * 3 + [openings[3]] * 3 != [openings[0]] * 6
    assert not {game.seed for game in result.games} & set(seen)
    assert calls == [(done, 6) for done in range(7)]
    assert result.wins + result.draws + result.losses + result.truncated == 6
    assert sum(result.seat_scores) == pytest.approx(1)


def test_a_stronger_bot_wins_with_confidence():
    result = deskovky.match("mill", [Bot(3, 1), Bot(1, 1)], games=30, seed=1)
    assert 0.5 < result.interval[0] < result.score <= result.interval[1]
    short = deskovky.match("mill", [Bot(1), Bot(1)], games=2, max_moves=5)
    assert (short.truncated, short.score) == (2, 0.5)


def games_with(executor):
    bots = [Bot(3, seed=1), Bot(2, seed=2)]
    result = deskovky.match("wild-kingdom(size=9)", bots, games=6, seed=5, executor=executor)
    return result, [game.history for game in result.games]


def test_a_process_pool_plays_the_same_games():
    with ProcessPoolExecutor(2, mp_context=get_context("spawn")) as pool:
        assert games_with(pool) == games_with(None)


def test_a_dask_cluster_plays_the_same_games():
    with (
        LocalCluster(
            n_workers=2,
            host="127.0.0.1",
            dashboard_address=None,
            scheduler_kwargs={"dashboard_address": "127.0.0.1:0"},
        ) as cluster,
        Client(cluster) as client,
    ):
        assert games_with(client.get_executor()) == games_with(None)
