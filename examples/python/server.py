"""A game server on websockets. Every rule and every check of a request is the referee's.

    python examples/python/server.py [--port 8765] [--database games.sqlite]

A client sends JSON, and gets one answer to each message. docs/referee.md lists the messages.
"""

import argparse
import asyncio
import contextlib
import json
import secrets
import sqlite3
import weakref
from typing import Any

from websockets.asyncio.server import ServerConnection, serve
from websockets.exceptions import ConnectionClosed

from deskovky import Bot, Error, Game, Referee

LONGEST_MESSAGE = 4096
SCHEMA = "CREATE TABLE IF NOT EXISTS games (name PRIMARY KEY, tokens, snapshot)"

Message = dict[str, Any]


class Room:
    """One game, which is saved before anybody hears of a change."""

    def __init__(
        self, database: sqlite3.Connection, name: str, tokens: list[str | None], referee: Referee
    ) -> None:
        self.database, self.name, self.tokens, self.referee = database, name, tokens, referee
        self.watchers: set[asyncio.Event] = set()
        self.bots: asyncio.Task[None] | None = None

    def seat_of(self, token: str) -> int:
        for seat, known in enumerate(self.tokens):
            if known and secrets.compare_digest(known, token):
                return seat
        raise Error("no seat has this token")

    def changed(self) -> None:
        row = self.name, json.dumps(self.tokens), self.referee.snapshot()
        with self.database:
            self.database.execute("REPLACE INTO games VALUES (?, ?, ?)", row)
        for watcher in self.watchers:
            watcher.set()
        self.wake_bots()

    def wake_bots(self) -> None:
        if self.bots is None or self.bots.done():
            self.bots = asyncio.create_task(self.play_for_bots())

    async def play_for_bots(self) -> None:
        while (seat := self.referee.bot_to_play) is not None:
            game, revision = self.referee.game, self.referee.revision
            bot = Bot(self.referee.seats[seat].level or 0)
            move = "roll" if game.is_chance else str(await asyncio.to_thread(bot.choose, game))
            # Somebody may have resigned or taken a move back while the bot was thinking.
            if revision == self.referee.revision:
                self.referee.play(seat, move)
                self.changed()


class Lobby:
    """The games. One that nobody is using stays only in the database."""

    def __init__(self, path: str) -> None:
        self.database = sqlite3.connect(path)
        self.database.execute(SCHEMA)
        self.rooms: weakref.WeakValueDictionary[str, Room] = weakref.WeakValueDictionary()

    def create(self, spec: str, seats: list[str] | None) -> Room:
        referee = Referee(Game(spec), seats)
        tokens = [secrets.token_urlsafe() if seat.level is None else None for seat in referee.seats]
        name = secrets.token_urlsafe(9)
        room = self.rooms[name] = Room(self.database, name, tokens, referee)
        room.changed()
        return room

    def find(self, name: str) -> Room:
        if (room := self.rooms.get(name)) is None:
            query = "SELECT tokens, snapshot FROM games WHERE name = ?"
            if (row := self.database.execute(query, (str(name),)).fetchone()) is None:
                raise Error("there is no such game")
            room = Room(self.database, name, json.loads(row[0]), Referee.restore(row[1]))
            self.rooms[name] = room
            room.wake_bots()
        return room


class Client:
    """One connection. It watches one game at a time, from a seat or as a spectator."""

    def __init__(self, lobby: Lobby, socket: ServerConnection) -> None:
        self.lobby, self.socket = lobby, socket
        self.place: tuple[Room, int] | None = None
        self.language = "en"
        self.watching: asyncio.Task[None] | None = None

    async def talk(self) -> None:
        try:
            with contextlib.suppress(ConnectionClosed):
                async for text in self.socket:
                    await self.socket.send(json.dumps(self.answer(text)))
        finally:
            self.stop_watching()

    def answer(self, text: str | bytes) -> Message:
        try:
            return self.obey(json.loads(text))
        except Error as error:
            reason = getattr(error, "reason", None)
            return {"error": error.translated(self.language), "reason": reason}
        except (KeyError, RecursionError, TypeError, ValueError) as error:
            return {"error": f"malformed message: {error!r}", "reason": None}

    def obey(self, message: Message) -> Message:
        if message["do"] == "create":
            room = self.lobby.create(message["spec"], message.get("seats"))
            return {"game": room.name, "tokens": room.tokens}
        if message["do"] == "join":
            return self.join(message)
        if self.place is None:
            raise Error("join a game with a seat's token first")
        (room, seat), revision = self.place, message["revision"]
        requests = {
            "play": lambda: room.referee.play(seat, message["move"], revision),
            "resign": lambda: room.referee.resign(seat, revision=revision),
            "offer": lambda: room.referee.offer(seat, message["kind"], revision),
            "answer": lambda: room.referee.answer(seat, message["agrees"], revision),
        }
        requests[message["do"]]()
        room.changed()
        return {"revision": room.referee.revision}

    def join(self, message: Message) -> Message:
        room, language = self.lobby.find(message["game"]), message.get("language", "en")
        seat = room.seat_of(message["token"]) if "token" in message else None
        view = json.loads(room.referee.view(seat, language, message.get("since")))
        self.stop_watching()
        self.place, self.language = None if seat is None else (room, seat), view["language"]
        self.watching = asyncio.create_task(self.watch(room, seat, view["revision"]))
        return {"joined": view}

    async def watch(self, room: Room, seat: int | None, since: int) -> None:
        """A slow client gets fewer views, each with all the events that it has not had yet."""
        news = asyncio.Event()
        room.watchers.add(news)
        try:
            with contextlib.suppress(ConnectionClosed):
                while True:
                    while since == room.referee.revision:
                        news.clear()
                        await news.wait()
                    view = room.referee.view(seat, self.language, since)
                    since = room.referee.revision
                    await self.socket.send(f'{{"view":{view}}}')
        finally:
            room.watchers.discard(news)

    def stop_watching(self) -> None:
        if self.watching:
            self.watching.cancel()


async def main() -> None:
    parser = argparse.ArgumentParser(description="Host games on websockets.")
    parser.add_argument("--port", type=int, default=8765, help="0 takes any free port")
    parser.add_argument("--database", default="games.sqlite")
    arguments = parser.parse_args()
    lobby = Lobby(arguments.database)

    async def talk(socket: ServerConnection) -> None:
        await Client(lobby, socket).talk()

    async with serve(talk, "127.0.0.1", arguments.port, max_size=LONGEST_MESSAGE) as server:
        (listener,) = server.sockets
        print(f"Listening on ws://127.0.0.1:{listener.getsockname()[1]}", flush=True)
        await server.serve_forever()


if __name__ == "__main__":
    with contextlib.suppress(KeyboardInterrupt):
        asyncio.run(main())
