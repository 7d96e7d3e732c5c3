"""What every server of ours shares: it listens on loopback, and answers only its own pages."""

import socket
from collections.abc import Awaitable, Callable
from urllib.parse import urlsplit

import uvicorn
from fastapi import FastAPI, Request, Response
from fastapi.responses import JSONResponse
from fastapi.telemetry import TelemetryConfig

from screenproof.errors import InputError, ScreenproofError

LOOPBACK_HOSTS = ("127.0.0.1", "localhost")
MAX_REQUEST_BYTES = 16 * 2**20
_OWN_CONTENT_ONLY = "default-src 'self'; img-src 'self' data:; frame-ancestors 'none'; base-uri 'none'"


def guarded_app(content_policy: str = _OWN_CONTENT_ONLY) -> FastAPI:
    """An app that refuses other hosts and origins, and gives our errors as `{"detail": message}`."""
    # FastAPI would hand each request to any OpenTelemetry collector that the environment names for other programs.
    silent: TelemetryConfig = {"auto_configure": False, "tracing": False, "metrics": False, "logs": False}
    app = FastAPI(openapi_url=None, telemetry=silent)

    @app.middleware("http")
    async def guard(request: Request, answer: Callable[[Request], Awaitable[Response]]) -> Response:
        if refusal := _refusal(request):
            return refusal
        response = await answer(request)
        response.headers.setdefault("content-security-policy", content_policy)
        response.headers.setdefault("cache-control", "no-cache")
        response.headers["x-content-type-options"] = "nosniff"
        return response

    @app.exception_handler(ScreenproofError)
    def explain(_: Request, error: ScreenproofError) -> Response:
        return JSONResponse({"detail": str(error)}, 400 if isinstance(error, InputError) else 500)

    return app


def serve(app: FastAPI, host: str, port: int, announce: Callable[[str], None]) -> None:
    """Serve until interrupted. `announce` gets the address once it can be opened; port 0 takes any free one."""
    if host not in LOOPBACK_HOSTS:
        raise InputError(
            f"--host {host}: this server has no login, so it listens on 127.0.0.1 only. Use an SSH tunnel."
        )
    try:
        listener = socket.create_server(("127.0.0.1", port))
    except (OSError, OverflowError) as error:
        raise InputError(f"Cannot listen on port {port} ({error}). Choose another with --port.") from error
    with listener:
        announce(f"http://127.0.0.1:{listener.getsockname()[1]}/")
        uvicorn.Server(uvicorn.Config(app, log_level="warning", timeout_graceful_shutdown=1)).run([listener])


def _refusal(request: Request) -> Response | None:
    host = request.headers.get("host", "")
    own_origin = request.headers.get("origin", f"http://{host}") == f"http://{host}"
    # Another site may link to a page of ours, but not embed anything.
    opens_a_page = request.method == "GET" and request.headers.get("sec-fetch-dest") == "document"
    embedded = request.headers.get("sec-fetch-site", "none") not in ("none", "same-origin") and not opens_a_page
    if urlsplit(f"//{host.replace('[', '')}").hostname not in LOOPBACK_HOSTS or not own_origin or embedded:
        return JSONResponse({"detail": "This server answers only its own pages."}, 403)
    if "transfer-encoding" in request.headers or int(request.headers.get("content-length", 0)) > MAX_REQUEST_BYTES:
        return JSONResponse({"detail": f"A request must state its size, of at most {MAX_REQUEST_BYTES} bytes."}, 413)
    return None
