"""A model on loopback that speaks OpenAI's API, takes its time, and says nothing."""

import json
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

CALL_SECONDS = 1.0
_SILENCE = json.dumps({"mistake": False, "say": "", "notes": ""})
_CHOICE = {"index": 0, "delta": {"content": _SILENCE}, "finish_reason": "stop"}
_STREAM = f"data: {json.dumps({'model': 'loopback', 'choices': [_CHOICE]})}\n\ndata: [DONE]\n\n"


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self) -> None:
        self.rfile.read(int(self.headers["Content-Length"]))
        time.sleep(CALL_SECONDS)
        with suppress(ConnectionError):
            self.send_response(200)
            self.send_header("Content-Type", "text/event-stream")
            self.end_headers()
            self.wfile.write(_STREAM.encode())

    def log_message(self, format: str, *args: object) -> None:
        pass


class _Server(ThreadingHTTPServer):
    request_queue_size = 256


@contextmanager
def slow_model() -> Iterator[str]:
    """Gives its base URL."""
    with _Server(("127.0.0.1", 0), _Handler) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/v1"
        finally:
            server.shutdown()
