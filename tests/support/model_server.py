"""A scripted model behind a loopback server that speaks OpenAI's, Gemini's and Anthropic's protocols.

    with ModelServer(Say(status=429), {"x": 1}) as server:      # replies in turn; the last one repeats
        client = ModelClient("gemini/owl", server.models("owl", "gemini"))

A reply is a `Say`, text, a dict (sent as JSON text), or a function from the `Heard` request to one of those.
For a command line, set `server.environment()` and name the model as openai/…, gemini/… or anthropic/….
"""

import base64
import json
import threading
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from screenproof.formats.models import ModelEntry

PROVIDERS = ("openai", "gemini", "anthropic")
KEY = "test-key-0123456789"
SIGNATURE = base64.b64encode(b"signed reasoning").decode()


@dataclass
class Say:
    text: str = ""
    tool_calls: list = field(default_factory=list)
    """Pairs of a tool's name and its arguments."""
    finish: str = "complete"
    """Or "cut_off", or "refused"."""
    status: int = 200
    headers: dict = field(default_factory=dict)
    hang: bool = False
    """Send nothing until the server closes."""
    body: str | None = None
    """Send this in place of a well-formed answer."""
    served_model: str | None = None
    input_tokens: int = 1000
    cached_tokens: int = 0
    output_tokens: int = 100
    reasoning_tokens: int = 0


@dataclass
class Heard:
    provider: str
    model: str
    headers: dict
    body: dict

    def _nodes(self):
        stack = [self.body.get("messages") or self.body["contents"]]
        while stack:
            node = stack.pop()
            if isinstance(node, dict):
                yield node
            if isinstance(node, dict | list):
                stack += reversed(list(node.values() if isinstance(node, dict) else node))

    @property
    def text(self):
        """The text of every turn, tool results included."""
        values = (node.get(key) for node in self._nodes() for key in ("text", "content", "output"))
        return "\n".join(value for value in values if isinstance(value, str))

    @property
    def typed_images(self):
        """Pairs of the declared media type and the bytes."""
        found = []
        for node in self._nodes():
            if node.get("url", "").startswith("data:"):
                found.append(node["url"].removeprefix("data:").split(";base64,"))
            elif "data" in node:
                found.append((node.get("media_type") or node.get("mimeType") or node["mime_type"], node["data"]))
        return [(kind, base64.urlsafe_b64decode(data)) for kind, data in found]

    @property
    def images(self):
        return [data for _, data in self.typed_images]

    @property
    def turn(self):
        """How many times the model has spoken in this conversation."""
        return sum(node.get("role") in ("assistant", "model") for node in self._nodes())


class ModelServer:
    def __init__(self, *script):
        self.script = list(script)
        self.requests = []
        self.sent = []
        """Each `Say` that went out with status 200."""
        self.most_at_once = 0
        self._at_once = 0
        self._lock = threading.Lock()
        self._closing = threading.Event()
        self._http = _Server(("127.0.0.1", 0), _Handler)
        self._http.owner = self
        self.url = f"http://127.0.0.1:{self._http.server_port}"

    def __enter__(self):
        threading.Thread(target=self._http.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self._closing.set()
        self._http.shutdown()
        self._http.server_close()

    def base_url(self, provider):
        return f"{self.url}/v1" if provider == "openai" else self.url

    def models(self, name="owl", provider="openai", **entry):
        """What models.yaml would say of a model on this server, at $1 and $10 for a million tokens."""
        priced = {"input_price": 1, "output_price": 10} | entry
        return {name: ModelEntry(provider=provider, base_url=self.base_url(provider), **priced)}

    def environment(self):
        addresses = {f"{provider.upper()}_API_BASE": self.base_url(provider) for provider in PROVIDERS}
        return addresses | {f"{provider.upper()}_API_KEY": KEY for provider in PROVIDERS}

    def answer(self, heard):
        with self._lock:
            self.requests.append(heard)
            step = self.script.pop(0) if len(self.script) > 1 else self.script[0]
            self._at_once += 1
            self.most_at_once = max(self.most_at_once, self._at_once)
        say = step(heard) if callable(step) else step
        if not isinstance(say, Say):
            say = Say(say if isinstance(say, str) else json.dumps(say))
        if say.hang:
            self._closing.wait()
        with self._lock:
            self._at_once -= 1
            if say.status == 200 and not say.hang:
                self.sent.append(say)
        return say


class _Server(ThreadingHTTPServer):
    request_queue_size = 64


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        if self.path.endswith(":generateContent"):
            provider, model = "gemini", self.path.partition("/models/")[2].rpartition(":")[0]
        else:
            provider = {"/v1/chat/completions": "openai", "/v1/messages": "anthropic"}[self.path]
            model = body["model"]
        heard = Heard(provider, model, {name.lower(): value for name, value in self.headers.items()}, body)
        say = self.server.owner.answer(heard)
        if say.hang:
            return
        if say.status == 200:
            document = _FORMATS[provider](say, say.served_model or model, heard.turn)
        else:
            document = {"error": {"code": say.status, "message": say.text or "scripted failure"}}
        content = (json.dumps(document) if say.body is None else say.body).encode()
        self.send_response(say.status)
        for name, value in ({"Content-Type": "application/json", "Content-Length": len(content)} | say.headers).items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(content)

    def log_message(self, *_):
        pass


def _openai(say, model, turn):
    calls = [
        {"id": f"call_{turn}_{index}", "type": "function", "function": {"name": name, "arguments": json.dumps(values)}}
        for index, (name, values) in enumerate(say.tool_calls)
    ]
    message = {"role": "assistant", "content": say.text or None, "tool_calls": calls or None}
    if say.finish == "refused":
        message |= {"content": None, "refusal": say.text or "No."}
    reason = "length" if say.finish == "cut_off" else "tool_calls" if calls else "stop"
    usage = {
        "prompt_tokens": say.input_tokens,
        "completion_tokens": say.output_tokens,
        "total_tokens": say.input_tokens + say.output_tokens,
        "prompt_tokens_details": {"cached_tokens": say.cached_tokens},
        "completion_tokens_details": {"reasoning_tokens": say.reasoning_tokens},
    }
    choice = {"index": 0, "message": message, "finish_reason": reason}
    return {"id": "c", "object": "chat.completion", "created": 0, "model": model, "choices": [choice], "usage": usage}


def _gemini(say, model, _turn):
    parts = [{"text": say.text}] if say.text else []
    parts += [
        {"functionCall": {"name": name, "args": values}, "thoughtSignature": SIGNATURE}
        for name, values in say.tool_calls
    ]
    reason = {"complete": "STOP", "cut_off": "MAX_TOKENS", "refused": "SAFETY"}[say.finish]
    usage = {
        "promptTokenCount": say.input_tokens,
        "cachedContentTokenCount": say.cached_tokens,
        "candidatesTokenCount": say.output_tokens - say.reasoning_tokens,
        "thoughtsTokenCount": say.reasoning_tokens,
    }
    content = {"role": "model"} | ({"parts": parts} if parts else {})
    return {"candidates": [{"content": content, "finishReason": reason}], "usageMetadata": usage, "modelVersion": model}


def _anthropic(say, model, turn):
    blocks = [{"type": "thinking", "thinking": "Hm.", "signature": SIGNATURE}] if say.tool_calls else []
    blocks += [{"type": "text", "text": say.text}] if say.text else []
    blocks += [
        {"type": "tool_use", "id": f"toolu_{turn}_{index}", "name": name, "input": values}
        for index, (name, values) in enumerate(say.tool_calls)
    ]
    done = "tool_use" if say.tool_calls else "end_turn"
    usage = {
        "input_tokens": say.input_tokens - say.cached_tokens,
        "cache_read_input_tokens": say.cached_tokens,
        "output_tokens": say.output_tokens,
        "output_tokens_details": {"thinking_tokens": say.reasoning_tokens},
    }
    reason = {"complete": done, "cut_off": "max_tokens", "refused": "refusal"}[say.finish]
    head = {"id": "m", "type": "message", "role": "assistant", "model": model}
    return head | {"content": blocks, "stop_reason": reason, "usage": usage}


_FORMATS = {"openai": _openai, "gemini": _gemini, "anthropic": _anthropic}
