"""A tab's only way out: a loopback proxy that answers every request itself and opens no tunnel."""

import asyncio
import contextlib

import h11

from screenproof.browser.outside import Outside
from screenproof.browser.site import ORIGIN, Origin, Reply, Request

BLANK_PATH = "/__fresh__"
FRESH_URL = ORIGIN + BLANK_PATH
_MAX_LISTED = 200
_KINDS_BY_ACCEPT = {"text/html": "document", "image/": "image", "text/css": "stylesheet"}


class Gateway:
    def __init__(self, site: Origin, outside: Outside) -> None:
        self.site = site
        self.outside_requests: dict[str, str] = {}
        self.unreachable: list[str] = []
        """Scripts and style sheets on a listed CDN that we could not get."""
        self._outside = outside
        self._connections: set[asyncio.StreamWriter] = set()

    async def start(self) -> str:
        """Listen, and give the proxy's address."""
        self._server = await asyncio.start_server(self._serve, "127.0.0.1", 0)
        return f"http://127.0.0.1:{self._server.sockets[0].getsockname()[1]}"

    def stop(self) -> None:
        self._server.close()
        for writer in self._connections:
            writer.close()

    async def answer(self, request: Request) -> Reply | None:
        if request.url == FRESH_URL:
            return Reply(200, "text/html")
        if request.url.startswith(f"{ORIGIN}/"):
            return await self.site.answer(request)
        handled = await self._outside.handle(request)
        if len(self.outside_requests) < _MAX_LISTED:
            self.outside_requests[request.url[:300]] = handled.note
        if handled.our_fault:
            self.unreachable.append(request.url)
        return handled.reply

    async def _serve(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        connection = h11.Connection(h11.SERVER)
        self._connections.add(writer)
        with contextlib.suppress(ConnectionError, h11.ProtocolError, asyncio.CancelledError):
            while request := await _next_request(connection, reader):
                reply = await self.answer(request)
                if reply is None:
                    break
                headers = {
                    "content-type": reply.content_type,
                    "content-length": str(len(reply.body)),
                    "cache-control": "no-store" if request.kind == "document" else "max-age=86400",
                    "access-control-allow-origin": ORIGIN,
                }
                head = h11.Response(status_code=reply.status, headers=list(headers.items()))
                body = h11.Data(b"" if request.method == "HEAD" else reply.body)
                writer.write(connection.send(head) + connection.send(body) + connection.send(h11.EndOfMessage()))
                await writer.drain()
                connection.start_next_cycle()
        self._connections.discard(writer)
        writer.close()


async def _next_request(connection: h11.Connection, reader: asyncio.StreamReader) -> Request | None:
    """None for a tunnel, and for anything addressed to this port and not through it, as another site's page would."""
    request = None
    while not isinstance(event := connection.next_event(), h11.EndOfMessage):
        if event is h11.NEED_DATA:
            connection.receive_data(await reader.read(65536))
        elif isinstance(event, h11.Request) and event.target.startswith(b"http://"):
            request = Request(event.target.decode(), event.method.decode(), _kind(event))
        elif not isinstance(event, h11.Data):
            return None
    return request


def _kind(request: h11.Request) -> str:
    headers = {name.decode(): value.decode("latin-1") for name, value in request.headers}
    for accepted, kind in _KINDS_BY_ACCEPT.items():
        if headers.get("accept", "").startswith(accepted):
            return kind
    return headers.get("sec-fetch-dest", "script")
