"""A stand-in for hosted models on loopback. It speaks OpenAI's, Anthropic's and Google's HTTP APIs.

Each request is answered by the next item of `script`, or else by `reply`. An answer is text, a
dict (sent as JSON), an `Answer`, or a function from the `Request` to any of those.
"""

import base64
import json
import threading
import time
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


@dataclass
class Answer:
    text: str | list[str] = ""  # a list gives the pieces of the stream
    status: int = 200
    error: str = "Something went wrong."
    retry_after: str | None = None
    delay_s: float = 0
    refusal: bool = False
    cut_off: bool = False  # the connection drops within the body
    unfinished: bool = False  # the body ends properly, but early
    body: str | None = None  # sent in place of the stream
    gate: threading.Event | None = None  # holds back all but the first piece
    usage: tuple[int, int] | None = (100, 20)
    finish_reason: str = ""  # in place of the API's word for a whole reply

    @property
    def pieces(self):
        half = len(self.text) // 2
        return self.text if isinstance(self.text, list) else [self.text[:half], self.text[half:]]


@dataclass
class Request:
    """What was asked, in the same terms whichever API asked it."""

    model: str
    system: str
    text: str
    images: list[bytes]
    schema: dict | None
    key: str


class ModelServer(ThreadingHTTPServer):
    daemon_threads = True

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.root = f"http://127.0.0.1:{self.server_port}"
        self.url = f"{self.root}/v1"
        self.reply = "Take a tomato."
        self.script = []
        self.version = "the-version"
        self.status = 200
        self.error = "Something went wrong."
        self.may_answer = threading.Event()
        self.may_answer.set()
        self.asked = []
        self.requests = []  # the bodies as they came
        self.authorizations = []

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=[0.02], daemon=True).start()
        return self

    def __exit__(self, *error):
        self.may_answer.set()
        self.shutdown()
        self.server_close()

    def handle_error(self, request, client_address):
        """Callers hang up on purpose."""

    def url_for(self, name):
        return self.url if name.startswith("openai") else self.root

    def images(self, request):
        return self.asked[request].images

    def answer(self, request):
        if self.status != 200:
            return Answer(status=self.status, error=self.error)
        return as_answer(self.script.pop(0) if self.script else self.reply, request)


def as_answer(answer, request):
    answer = answer(request) if callable(answer) else answer
    answer = json.dumps(answer) if isinstance(answer, dict) else answer
    return answer if isinstance(answer, Answer) else Answer(answer)


class _OpenAi:
    @staticmethod
    def read(body, path, headers):
        system, user = (message["content"] for message in body["messages"])
        urls = [part["image_url"]["url"] for part in user if "image_url" in part]
        return Request(
            body["model"],
            system,
            _text(user),
            [base64.b64decode(url.partition(",")[2]) for url in urls],
            body.get("response_format", {}).get("json_schema", {}).get("schema"),
            headers["Authorization"].removeprefix("Bearer "),
        )

    @staticmethod
    def events(answer, version):
        def chunk(delta, reason=None):
            choice = {"index": 0, "delta": delta, "finish_reason": reason}
            return _event({"model": version, "choices": [choice]})

        key = "refusal" if answer.refusal else "content"
        pieces = [chunk({key: piece or ("No." * answer.refusal)}) for piece in answer.pieces]
        ending = chunk({}, answer.finish_reason or "stop")
        if answer.usage:
            usage = dict(zip(("prompt_tokens", "completion_tokens"), answer.usage, strict=True))
            ending += _event({"model": version, "choices": [], "usage": usage})
        return pieces, f"{ending}data: [DONE]\n\n"


class _Anthropic:
    @staticmethod
    def read(body, path, headers):
        blocks = body["messages"][0]["content"]
        return Request(
            body["model"],
            body["system"],
            _text(blocks),
            [base64.b64decode(block["source"]["data"]) for block in blocks if "source" in block],
            body.get("output_config", {}).get("format", {}).get("schema"),
            headers["Authorization"].removeprefix("Bearer "),
        )

    @staticmethod
    def events(answer, version):
        def event(kind, **fields):
            return f"event: {kind}\n{_event({'type': kind, **fields})}"

        tokens_in, tokens_out = answer.usage
        usage = {"input_tokens": tokens_in - 1, "cache_read_input_tokens": 1, "output_tokens": 1}
        opening = event("message_start", message={"model": version, "content": [], "usage": usage})
        opening += event("content_block_start", index=0, content_block={"type": "text", "text": ""})
        first, *rest = (
            event("content_block_delta", index=0, delta={"type": "text_delta", "text": piece})
            for piece in answer.pieces
        )
        stop = {"stop_reason": "refusal" if answer.refusal else answer.finish_reason or "end_turn"}
        ending = event("content_block_stop", index=0)
        ending += event("message_delta", delta=stop, usage={"output_tokens": tokens_out})
        return [opening + first, *rest], ending + event("message_stop")


class _Google:
    @staticmethod
    def read(body, path, headers):
        parts = body["contents"][0]["parts"]
        return Request(
            path.partition("/models/")[2].partition(":")[0],
            _text(body["systemInstruction"]["parts"]),
            _text(parts),
            [base64.urlsafe_b64decode(p["inlineData"]["data"]) for p in parts if "inlineData" in p],
            body["generationConfig"].get("responseJsonSchema"),
            headers["X-Goog-Api-Key"],
        )

    @staticmethod
    def events(answer, version):
        def chunk(candidate, **fields):
            return _event({"candidates": [candidate], "modelVersion": version, **fields})

        tokens_in, tokens_out = answer.usage
        usage = {
            "promptTokenCount": tokens_in,
            "candidatesTokenCount": tokens_out - 1,
            "thoughtsTokenCount": 1,
        }
        pieces = [
            chunk({"content": {"role": "model", "parts": [{"text": p}]}}) for p in answer.pieces
        ]
        reason = "SAFETY" if answer.refusal else answer.finish_reason or "STOP"
        return pieces, chunk({"finishReason": reason}, usageMetadata=usage)


def _text(parts):
    return "\n".join(part["text"] for part in parts if "text" in part)


def _event(data):
    return f"data: {json.dumps(data)}\n\n"


_APIS = {"/v1/chat/completions": _OpenAi, "/v1/messages": _Anthropic, "/v1/models/": _Google}


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        server = self.server
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        api = next((api for path, api in _APIS.items() if self.path.startswith(path)), None)
        if not api:
            self._refuse(Answer(status=404, error=f"There is no {self.path}."))
            return
        request = api.read(body, self.path, self.headers)
        server.authorizations.append(self.headers["Authorization"])
        server.asked.append(request)
        server.requests.append(body)
        server.may_answer.wait(60)
        answer = server.answer(request)
        time.sleep(answer.delay_s)
        if answer.status != 200:
            self._refuse(answer)
        elif answer.body is not None:
            self._send(answer, "text/html", [answer.body])
        else:
            pieces, ending = api.events(answer, server.version)
            self._send(answer, "text/event-stream", pieces + [ending] * (not answer.unfinished))

    def _refuse(self, answer):
        error = {"error": {"code": answer.status, "message": answer.error}}
        self._send(answer, "application/json", [answer.body or json.dumps(error)])

    def _send(self, answer, content_type, pieces):
        first, *rest = (piece.encode() for piece in pieces)
        self.send_response(answer.status)
        self.send_header("Content-Type", content_type)
        self.send_header("Content-Length", str(len(first) + sum(map(len, rest))))
        if answer.retry_after:
            self.send_header("Retry-After", answer.retry_after)
        self.end_headers()
        self.wfile.write(first)
        if answer.gate:
            answer.gate.wait(60)
        if not answer.cut_off:
            self.wfile.write(b"".join(rest))

    def log_message(self, *args):
        pass
