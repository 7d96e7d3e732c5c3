"""An npm registry on loopback, with packages that a test publishes."""

import base64
import hashlib
import io
import json
import tarfile
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import unquote


class Registry(ThreadingHTTPServer):
    """`requests` lists the paths asked for. A path that contains a key of `broken` gets that status."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.requests = []
        self.broken = {}
        self.documents = {}
        self._versions = {}

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()

    def publish(self, name, version, **fields):
        manifest = {"name": name, "version": version, **fields}
        archive = _archive({"package.json": json.dumps(manifest), "index.js": f"module.exports = '{version}';"})
        path = f"/{name}/-/{name.rpartition('/')[2]}-{version}.tgz"
        integrity = f"sha512-{base64.b64encode(hashlib.sha512(archive).digest()).decode()}"
        versions = self._versions.setdefault(name, {})
        versions[version] = manifest | {"dist": {"tarball": self.url + path, "integrity": integrity}}
        self.documents[path] = archive
        listing = {"name": name, "dist-tags": {"latest": version}, "versions": versions}
        self.documents[f"/{name}"] = json.dumps(listing).encode()
        return self.url + path


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        path = unquote(self.path)
        self.server.requests.append(path)
        body = self.server.documents.get(path)
        status = next((status for part, status in self.server.broken.items() if part in path), 200 if body else 404)
        body = body if status == 200 else b"{}"
        self.send_response(status)
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Cache-Control", "max-age=0")
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


def _archive(files):
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode="w:gz") as archive:
        for name, text in files.items():
            member = tarfile.TarInfo(f"package/{name}")
            member.size = len(text)
            archive.addfile(member, io.BytesIO(text.encode()))
    return buffer.getvalue()
