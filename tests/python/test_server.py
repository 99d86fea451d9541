"""The example server, through real sockets."""

import contextlib
import json
import random
import subprocess
import sys
from pathlib import Path

import pytest
from websockets.exceptions import ConnectionClosedError
from websockets.sync.client import connect

import deskovky

SERVER = Path(__file__).parents[2] / "examples/python/server.py"

MALFORMED = [
    "",
    "not json",
    b"\xff\x00",
    "[]",
    "null",
    "[" * 4000,
    '{"do": "dance", "revision": 0}',
    '{"do": ["play"], "revision": 0}',
    '{"do": "play", "move": "d2"}',
    '{"do": "play", "move": {}, "revision": null}',
    '{"do": "play", "move": "\\ud800", "revision": null}',
    '{"do": "play", "move": "roll6", "revision": null}',
    '{"do": "play", "move": "d2", "revision": -1}',
    '{"do": "offer", "kind": "money", "revision": null}',
    '{"do": "answer", "agrees": "yes", "revision": null}',
    '{"do": "create", "spec": "mlejn"}',
    '{"do": "create", "spec": "mill", "seats": 7}',
    '{"do": "join", "game": "nowhere"}',
    '{"do": "join", "game": "\\ud800"}',
    '{"do": "join", "game": {}}',
]


class Server:
    def __init__(self, folder):
        self.command = [sys.executable, SERVER, "--port", "0", "--database", folder / "games"]
        self.sockets = contextlib.ExitStack()
        self.start()

    def start(self):
        self.process = subprocess.Popen(self.command, stdout=subprocess.PIPE, text=True)
        self.address = self.process.stdout.readline().split()[-1]

    def kill(self):
        self.process.kill()
        self.process.communicate()
        self.sockets.close()

    def connect(self):
        return self.sockets.enter_context(connect(self.address, proxy=None, max_queue=None))


class Client:
    """It keeps its latest view and every event, over any number of connections."""

    def __init__(self, server, **joining):
        self.server, self.joining, self.events, self.view = server, joining, [], {"revision": 0}
        self.reconnect()

    def reconnect(self):
        self.socket = self.server.connect()
        if self.joining:
            self.see(self.ask(do="join", since=self.view["revision"], **self.joining)["joined"])

    def see(self, view):
        self.view = view
        self.events += view["events"]

    def ask(self, text=None, **message):
        self.socket.send(json.dumps(message) if message else text)
        while "view" in (answer := json.loads(self.socket.recv(timeout=60))):
            self.see(answer["view"])
        return answer

    def wait_until(self, holds):
        while not holds(self.view):
            self.see(json.loads(self.socket.recv(timeout=60))["view"])

    def catch_up(self, revision):
        self.wait_until(lambda view: view["revision"] >= revision)


@pytest.fixture
def server(tmp_path):
    started = Server(tmp_path)
    yield started
    started.kill()


def sit_down(server, spec, seats=None):
    made = Client(server).ask(do="create", spec=spec, seats=seats)
    tokens = [token for token in made["tokens"] if token]
    players = [Client(server, game=made["game"], token=token) for token in tokens]
    return players, Client(server, game=made["game"], language="cs")


@pytest.mark.parametrize(
    "spec",
    ["mill(men=5,quiet_limit=20)", "sheepfold", "wild-kingdom(players=3,size=9,quiet_limit=6)"],
)
def test_no_acknowledged_move_of_a_whole_game_is_lost(server, spec):
    players, spectator = sit_down(server, spec)
    everybody, rng = [*players, spectator], random.Random(3)
    twin, revision, earlier, kills = deskovky.Game(spec), 0, [], 0
    while not twin.outcome:
        mover = players[twin.whose_turn]
        mover.catch_up(revision)
        assert mover.view["position"] == twin.position
        texts = [move["text"] for move in mover.view["legal_moves"]]
        # Captures bring the game to the middle of a turn, and to its end.
        move = rng.choice([text for text in texts if "x" in text] or texts)
        request = {"do": "play", "move": move, "revision": revision}
        assert "error" in spectator.ask(**request)
        assert players[twin.whose_turn - 1].ask(**request)["reason"] == "out_of_turn"
        assert "error" in mover.ask(MALFORMED[revision % len(MALFORMED)])
        revision += 1
        assert mover.ask(**request) == {"revision": revision}

        earlier.append((mover, request))
        for sender, late in (earlier[-1], rng.choice(earlier)):
            assert sender.ask(**late)["reason"] == "stale_revision"
        mover.catch_up(revision)
        throws = [event["value"] for event in mover.events if event["cause"] == "rolled"]
        twin.play(f"roll{throws[-1]}" if move == "roll" else move)
        if twin.history[-1].turn == twin.turn and kills < 2:
            kills += 1
            server.kill()
            server.start()
            for client in everybody:
                client.reconnect()
                assert client.view["revision"] == revision
                assert client.view["position"] == twin.position

    assert kills > 0
    spectator.catch_up(revision)
    for client in everybody:
        client.catch_up(revision)
        assert client.view["outcome"]["winners"] == list(twin.outcome.winners)
        assert {event["revision"] for event in client.events} == set(range(1, revision + 1))
        assert len(client.events) == len(spectator.events)
    assert (spectator.view["language"], spectator.view["legal_moves"]) == ("cs", [])


def test_bots_play_on_after_a_restart_and_allow_a_take_back(server):
    (anna,), _ = sit_down(server, "mill", ["Anna", "bot1"])
    anna.ask(do="play", move="d2", revision=0)
    server.kill()
    server.start()
    anna.reconnect()
    anna.wait_until(lambda view: view["moves"] == 2)
    anna.catch_up(anna.ask(do="offer", kind="take_back", revision=2)["revision"])
    assert anna.view["moves"] == 0


def test_a_wrong_token_gets_no_seat_and_a_long_message_ends_only_its_connection(server):
    (white, _), stranger = sit_down(server, "mill")
    for token in ("guess", "", "ž", None, 7):
        assert "error" in stranger.ask(do="join", game=stranger.joining["game"], token=token)
        assert "error" in stranger.ask(do="resign", revision=None)
    with pytest.raises(ConnectionClosedError):
        stranger.ask("x" * 5000)
    assert white.ask(do="play", move="d2", revision=0) == {"revision": 1}
