"""Generated apps, live. Each gets a host of its own below `localhost`, since a bundle expects a whole origin."""

import re
import secrets
from pathlib import Path
from urllib.parse import quote

from fastapi import Request, Response

from evaluator.runs import Run
from screenproof.browser import Request as SiteRequest
from screenproof.browser import Site
from screenproof.build import build_project
from screenproof.errors import InputError
from screenproof.loopback import LOOPBACK_HOSTS
from testgen.workbench import Settings

_STORAGE_PATH = "/__screenproof__/storage.js"
_DOCTYPE = re.compile(rb"<!doctype[^>]*>", re.IGNORECASE)


class Previews:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._hosts: dict[str, str] = {}
        self._sites: dict[str, Site] = {}

    async def open(self, run: Run, request: Request) -> dict[str, str]:
        """Build the run, or find it in the cache, and say where it can be opened."""
        build = await build_project(run.folder, self._settings.build)
        if build.bundle is None:
            raise InputError(f"This project cannot be opened. {build.result.reason}")
        # A frame with no origin needs its files open to every origin, so the host's name is the secret.
        host = self._hosts.setdefault(run.id, f"{secrets.token_hex(16)}.localhost")
        storage = Path(__file__).with_name("storage.js").read_bytes()
        self._sites[host] = Site(build.bundle.folder, build.bundle.base, {_STORAGE_PATH: storage})
        return {"origin": f"http://{host}:{port_of(request)}", "base": build.bundle.base}

    async def answer(self, request: Request) -> Response | None:
        """None if the request is not for a preview."""
        host = request.headers.get("host", "").partition(":")[0]
        if host not in self._sites:
            return None
        is_page = request.headers.get("accept", "").startswith("text/html")
        address = f"http://{host}{quote(request.scope['path'])}"
        reply = await self._sites[host].answer(SiteRequest(address, request.method, "document" if is_page else "other"))
        body = _with_storage(reply.body) if is_page and reply.content_type.startswith("text/html") else reply.body
        headers = {
            "content-type": reply.content_type,
            "content-security-policy": self._policy(host, port_of(request)),
            "access-control-allow-origin": "*",
            "referrer-policy": "no-referrer",
            "cache-control": "no-store",
        }
        return Response(body, reply.status, headers)

    def _policy(self, host: str, port: int) -> str:
        """It repeats the frame's sandbox, which then holds in a tab of its own too."""
        network = self._settings.network
        own = f"http://{host}:{port} data: blob:"
        cdns = "" if network.offline else " ".join(f"https://{quote(cdn, safe=':')}" for cdn in network.cdns)
        return "; ".join(
            [
                "sandbox allow-scripts allow-forms",
                f"default-src {own}",
                f"script-src {own} {cdns} 'unsafe-inline' 'unsafe-eval'",
                f"style-src {own} {cdns} 'unsafe-inline'",
                f"font-src {own} {cdns}",
                f"form-action http://{host}:{port}",
                "frame-ancestors " + " ".join(f"http://{name}:{port}" for name in LOOPBACK_HOSTS),
            ]
        )


def port_of(request: Request) -> int:
    """As the browser sees it, which through a tunnel is not the one that we listen on."""
    port = request.headers.get("host", "").partition(":")[2]
    return int(port) if re.fullmatch("[0-9]{1,5}", port) else 80


def _with_storage(page: bytes) -> bytes:
    start = doctype.end() if (doctype := _DOCTYPE.search(page)) else 0
    return page[:start] + f'<script src="{_STORAGE_PATH}"></script>'.encode() + page[start:]
