"""A stand-in for Piper's HTTP server on loopback. Its voice is a tone, longer for longer text."""

import io
import json
import threading
import wave
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


def tone(text):
    file = io.BytesIO()
    with wave.open(file, "wb") as sound:
        sound.setparams((1, 2, 22050, 0, "NONE", ""))
        sound.writeframes((b"\0\x10" * 25 + b"\0\xf0" * 25) * 10 * len(text))
    return file.getvalue()


class PiperServer(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.status = 200
        self.texts = []

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=[0.02], daemon=True).start()
        return self

    def __exit__(self, *error):
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        text = json.loads(self.rfile.read(int(self.headers["Content-Length"])))["text"]
        self.server.texts.append(text)
        self.send_response(self.server.status if self.path == "/synthesize" else 404)
        self.end_headers()
        self.wfile.write(tone(text))

    def log_message(self, *arguments):
        pass
