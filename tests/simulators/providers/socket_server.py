"""A stand-in for OpenAI Realtime and Gemini Live on loopback, scripted like `ModelServer`.

Google's SDK speaks only TLS, so each server has a certificate that the test makes it trust.
"""

import base64
import ipaddress
import json
import socket
import ssl
import threading
import time
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta

from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec
from websockets import ConnectionClosed
from websockets.sync.server import serve

from tests.model_server import Request, as_answer


@dataclass
class Connection:
    socket: object
    key: str
    setup: dict = field(default_factory=dict)
    frames: dict = field(default_factory=dict)  # those that the model could see now
    texts: list = field(default_factory=list)

    def send(self, **message):
        self.socket.send(json.dumps(message))

    def cut(self):
        self.socket.socket.shutdown(socket.SHUT_RDWR)


class SocketServer:
    def __init__(self, folder):
        self.certificate = folder / "loopback.pem"
        self.certificate.write_bytes(_self_signed())
        tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        tls.load_cert_chain(self.certificate)
        self._server = serve(self._serve, "127.0.0.1", 0, ssl=tls, process_request=self._admit)
        self.root = f"https://127.0.0.1:{self._server.socket.getsockname()[1]}"
        self.reply = "Take a tomato."
        self.script = []
        self.status = 200  # of the handshake
        self.setup_fault = None  # an Answer
        self.connections = []
        self.asked = []
        self.is_connecting, self.may_connect = threading.Event(), threading.Event()
        self.may_connect.set()

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, daemon=True).start()
        return self

    def __exit__(self, *error):
        self._server.shutdown()

    def url_for(self, name):
        return f"{self.root}/v1" if name.startswith("openai") else self.root

    def _admit(self, connection, request):
        self.is_connecting.set()
        self.may_connect.wait(30)
        return connection.respond(self.status, "Turned away.") if self.status != 200 else None

    def _serve(self, socket):
        headers = socket.request.headers
        is_openai = socket.request.path.startswith("/v1/realtime?model=")
        key = headers["Authorization"][7:] if is_openai else headers["x-goog-api-key"]
        self.connections.append(connection := Connection(socket, key))
        try:
            (_Realtime if is_openai else _Live)(self, connection).run()
        except (ConnectionClosed, OSError):
            return


class _Protocol:
    def __init__(self, server, connection):
        self.server, self.connection, self.send = server, connection, connection.send

    def run(self):
        for text in self.connection.socket:
            self.receive(json.loads(text))

    def respond(self, model, system):
        server, connection = self.server, self.connection
        images = list(connection.frames.values())
        request = Request(model, system, connection.texts[-1], images, None, connection.key)
        server.asked.append(request)
        answer = as_answer(server.script.pop(0) if server.script else server.reply, request)
        # In a thread, since frames keep coming while a model thinks.
        threading.Thread(target=self._answer, args=[answer], daemon=True).start()

    def _answer(self, answer):
        time.sleep(answer.delay_s)
        try:
            if answer.status != 200:
                self.fail(answer)
                return
            first, *rest = answer.pieces
            self.say(first)
            if answer.gate:
                answer.gate.wait(60)
            if answer.cut_off:
                self.connection.cut()
            elif answer.unfinished:
                self.connection.socket.close()
            else:
                for piece in rest:
                    self.say(piece)
                self.finish(answer)
        except ConnectionClosed:
            return


class _Realtime(_Protocol):
    ERRORS = {
        400: ("invalid_request_error", "invalid_value"),
        401: ("invalid_request_error", "invalid_api_key"),
        404: ("invalid_request_error", "model_not_found"),
        429: ("tokens", "rate_limit_exceeded"),
        500: ("server_error", None),
    }

    def run(self):
        if fault := self.server.setup_fault:
            self.send(type="error", error=self.error(fault))
            return
        self.send(type="session.created", session={"type": "realtime", "model": "the-version"})
        super().run()

    def receive(self, event):
        connection = self.connection
        if event["type"] == "session.update":
            connection.setup = event["session"]
            self.send(type="session.updated", session=event["session"])
        elif event["type"] == "conversation.item.create":
            last = event["item"]["content"][-1]
            if last["type"] == "input_image":
                data = last["image_url"].removeprefix("data:image/jpeg;base64,")
                connection.frames[event["item"]["id"]] = base64.b64decode(data)
            else:
                connection.texts.append(last["text"])
            self.send(type="conversation.item.added", item=event["item"])
        elif event["type"] == "conversation.item.delete":
            del connection.frames[event["item_id"]]
        elif event["type"] == "response.create":
            model = connection.socket.request.path.partition("model=")[2]
            self.respond(model, connection.setup["instructions"])

    def say(self, text):
        self.send(type="response.output_text.delta", delta=text)

    def finish(self, answer):
        response = {"status": "completed"}
        if answer.refusal:
            response = {"status": "incomplete", "status_details": {"reason": "content_filter"}}
        usage = dict(zip(("input_tokens", "output_tokens"), answer.usage, strict=True))
        self.send(type="response.done", response=response | {"usage": usage})

    def fail(self, answer):
        if answer.status == 429:
            details = {"type": "failed", "error": self.error(answer)}
            self.send(
                type="response.done", response={"status": "failed", "status_details": details}
            )
        else:
            self.send(type="error", error=self.error(answer))

    def error(self, answer):
        kind, code = self.ERRORS[answer.status]
        return {"type": kind, "code": code, "message": answer.error}


class _Live(_Protocol):
    CLOSINGS = {
        400: (1007, "Invalid argument."),
        401: (1007, "API key not valid."),
        404: (1008, "models/x is not found for API version v1beta."),
        429: (1011, "You exceeded your current quota."),
        500: (1011, "Internal error."),
    }

    def receive(self, message):
        connection = self.connection
        if "setup" in message:
            connection.setup = message["setup"]
            if fault := self.server.setup_fault:
                self.fail(fault)
            else:
                self.send(setupComplete={})
            return
        # Google's servers take names in either case, and the SDK sends both.
        given = message.get("clientContent") or message["client_content"]
        ((*_, part),) = (turn["parts"] for turn in given["turns"])
        if not given["turnComplete"]:
            data = base64.urlsafe_b64decode(part["inlineData"]["data"])
            connection.frames[len(connection.frames)] = data
        else:
            connection.texts.append(part["text"])
            system = connection.setup["systemInstruction"]["parts"][0]["text"]
            self.respond(connection.setup["model"].removeprefix("models/"), system)

    def say(self, text):
        audio = {"inlineData": {"mimeType": "audio/pcm;rate=24000", "data": "AAAA"}}
        self.send(serverContent={"modelTurn": {"parts": [audio]}})
        self.send(serverContent={"outputTranscription": {"text": text}})

    def finish(self, answer):
        self.send(serverContent={"generationComplete": True})
        handle = f"handle-{len(self.server.asked)}"
        self.send(sessionResumptionUpdate={"newHandle": handle, "resumable": True})
        reason = {"turnCompleteReason": "PROHIBITED_INPUT_CONTENT"} if answer.refusal else {}
        usage = dict(zip(("promptTokenCount", "responseTokenCount"), answer.usage, strict=True))
        self.send(serverContent={"turnComplete": True, **reason}, usageMetadata=usage)

    def fail(self, answer):
        code, reason = self.CLOSINGS[answer.status]
        self.connection.socket.close(code, f"{reason} {answer.error}")


def _self_signed():
    key, now = ec.generate_private_key(ec.SECP256R1()), datetime.now(UTC)
    name = x509.Name.from_rfc4514_string("CN=loopback")
    address = x509.SubjectAlternativeName([x509.IPAddress(ipaddress.ip_address("127.0.0.1"))])
    day = timedelta(days=1)
    certificate = (
        x509.CertificateBuilder(name, name, key.public_key(), 1, now - day, now + day)
        .add_extension(address, critical=False)
        .sign(key, hashes.SHA256())
    )
    pem = serialization.Encoding.PEM
    secret = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    return secret + certificate.public_bytes(pem)
