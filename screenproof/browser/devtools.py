"""Chromium's DevTools protocol over its pipe.

Playwright's own session follows every request and frame of a page, which costs more than half as much again as the
page load itself. Tabs need a dozen commands, so they send them directly.
"""

import asyncio
import itertools
import json
from collections import defaultdict
from collections.abc import Callable
from typing import Any

Message = dict[str, Any]
MAX_MESSAGE_BYTES = 2**29
_GONE = "The browser has gone."


class DevToolsError(Exception):
    """A command was refused, or its page or the browser has gone."""


class Connection:
    """Messages are JSON, each ended by a NUL byte."""

    def __init__(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self._writer = writer
        self._numbers = itertools.count(1)
        self._waiting: dict[int, tuple[str | None, asyncio.Future[Message]]] = {}
        self._listeners: defaultdict[str | None, dict[str, Callable[[Message], object]]] = defaultdict(dict)
        self._listeners[None]["Target.detachedFromTarget"] = lambda event: self._end_session(event["sessionId"])
        self.reading = asyncio.create_task(self._read(reader))
        """Done once the browser has gone."""

    async def send(self, method: str, parameters: Message | None = None, session: str | None = None) -> Message:
        if self.reading.done():
            raise DevToolsError(_GONE)
        number, reply = next(self._numbers), asyncio.get_running_loop().create_future()
        command = {"id": number, "method": method, "params": parameters or {}}
        self._waiting[number] = session, reply
        self._writer.write(json.dumps(command | ({"sessionId": session} if session else {})).encode() + b"\0")
        try:
            message = await reply
        finally:
            del self._waiting[number]
        if "error" in message:
            raise DevToolsError(f"{method}: {message['error']['message']}")
        result: Message = message["result"]
        return result

    def listen(self, session: str, event: str, listener: Callable[[Message], object]) -> None:
        self._listeners[session][event] = listener

    async def _read(self, reader: asyncio.StreamReader) -> None:
        try:
            while True:
                message = json.loads((await reader.readuntil(b"\0"))[:-1].decode(errors="replace"))
                if message.get("id") in self._waiting:
                    _settle(self._waiting[message["id"]][1], message)
                elif listener := self._listeners.get(message.get("sessionId"), {}).get(message.get("method")):
                    listener(message.get("params", {}))
        except (asyncio.IncompleteReadError, asyncio.LimitOverrunError, ConnectionError):
            pass
        finally:
            for _, reply in self._waiting.values():
                _settle(reply, {"error": {"message": _GONE}})

    def _end_session(self, ended: str) -> None:
        self._listeners.pop(ended, None)
        for session, reply in self._waiting.values():
            if session == ended:
                _settle(reply, {"error": {"message": "The page was closed."}})


class Session:
    """The commands and events of one page."""

    def __init__(self, connection: Connection, name: str) -> None:
        self._connection, self._name = connection, name
        self._posted: set[asyncio.Task[Message]] = set()

    async def send(self, method: str, parameters: Message | None = None) -> Message:
        return await self._connection.send(method, parameters, self._name)

    def on(self, event: str, listener: Callable[[Message], object]) -> None:
        """An event has one listener, which must not raise."""
        self._connection.listen(self._name, event, listener)

    def react(self, event: str, reaction: Callable[[Message], Any]) -> None:
        """As `on`, for a coroutine function. Its page may be gone before it is done, which is no fault."""

        def start(message: Message) -> None:
            task = asyncio.create_task(reaction(message))
            self._posted.add(task)
            task.add_done_callback(self._finished)

        self.on(event, start)

    def _finished(self, task: asyncio.Task[Message]) -> None:
        self._posted.discard(task)
        if not task.cancelled() and not isinstance(task.exception(), DevToolsError):
            task.result()


def _settle(reply: asyncio.Future[Message], message: Message) -> None:
    if not reply.done():
        reply.set_result(message)
