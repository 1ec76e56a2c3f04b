"""A stand-in for a hosted model: a Chat Completions server on loopback."""

import base64
import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


class ModelServer(ThreadingHTTPServer):
    daemon_threads = True

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        self.reply = "Take a tomato."
        self.version = "the-version"
        self.status = 200
        self.error = "Something went wrong."
        self.cut_off = False
        self.may_answer = threading.Event()
        self.may_answer.set()
        self.requests = []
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

    def images(self, request):
        parts = self.requests[request]["messages"][-1]["content"]
        urls = [part["image_url"]["url"] for part in parts if part["type"] == "image_url"]
        return [base64.b64decode(url.partition(",")[2]) for url in urls]


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        server = self.server
        server.authorizations.append(self.headers["Authorization"])
        server.requests.append(json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
        server.may_answer.wait(60)
        if server.status != 200:
            self._send("application/json", json.dumps({"error": {"message": server.error}}))
            return
        half = len(server.reply) // 2
        chunks = [
            {"model": server.version, "choices": [{"index": 0, "delta": {"content": text}}]}
            for text in (server.reply[:half], server.reply[half:])
        ]
        events = [*map(json.dumps, chunks), "[DONE]"]
        self._send("text/event-stream", "".join(f"data: {event}\n\n" for event in events))

    def _send(self, content_type, text):
        body = text.encode()
        self.send_response(self.server.status)
        self.send_header("Content-Type", content_type)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body[: len(body) // 2] if self.server.cut_off else body)

    def log_message(self, *args):
        pass
