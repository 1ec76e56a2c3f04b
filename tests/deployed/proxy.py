"""Caddy with the Caddyfile that ships, and a stand-in for the DNS by which Docker names `web`."""

import json
import socket
import socketserver
import struct
import subprocess
import threading

from tests.deployed.servers import Service, conda_program
from tests.site import ROOT

QUESTION_FOR_WEB = b"\x03web\x00"
TYPE_A, NO_SUCH_NAME = 1, 3


class Names(socketserver.UDPServer):
    """Like Docker, it lists a process from its start, before it listens, until its death."""

    def __init__(self, webs):
        super().__init__(("127.0.0.1", 0), _Answer)
        self.webs = webs
        threading.Thread(target=self.serve_forever, daemon=True).start()


class _Answer(socketserver.BaseRequestHandler):
    def handle(self):
        query, channel = self.request
        end = query.index(b"\x00", 12) + 1
        name, (kind,) = query[12:end], struct.unpack_from("!H", query, end)
        alive = [web.host for web in self.server.webs if web.is_running]
        hosts = alive if name == QUESTION_FOR_WEB else []
        records = [
            struct.pack("!HHHIH", 0xC00C, TYPE_A, 1, 600, 4) + socket.inet_aton(host)
            for host in (hosts if kind == TYPE_A else [])
        ]
        flags = 0x8580 | (0 if hosts else NO_SUCH_NAME)
        head = query[:2] + struct.pack("!5H", flags, 1, len(records), 0, 0)
        channel.sendto(head + query[12 : end + 4] + b"".join(records), self.client_address)


def caddy(image, folder, port, names, variables):
    """Of the image's version, since versions differ in what they send again."""
    program = conda_program("caddy", f"caddy={image.partition(':')[2]}", from_path=False)
    homes = dict.fromkeys(["XDG_DATA_HOME", "XDG_CONFIG_HOME"], str(folder))
    variables = variables | homes | {"IVG_ALLOWED_HOSTS": f"localhost:{port}"}
    adapt = [program, "adapt", "--config", ROOT / "deploy/Caddyfile"]
    config = json.loads(subprocess.check_output(adapt, env=variables))

    # Only what keeps it on loopback and in its folder is added.
    config["admin"] = {"disabled": True}
    config["apps"]["pki"] = {"certificate_authorities": {"local": {"install_trust": False}}}
    (server,) = config["apps"]["http"]["servers"].values()
    server |= {"listen": [f"127.0.0.1:{port}"], "automatic_https": {"disable_redirects": True}}
    (upstreams,) = _values_of("dynamic_upstreams", server)
    upstreams["resolver"] = {"addresses": [f"udp/127.0.0.1:{names.server_address[1]}"]}

    (folder / "caddy.json").write_text(json.dumps(config))
    return Service([program, "run", "--config", "caddy.json"], port, cwd=folder, env=variables)


def _values_of(key, tree):
    if isinstance(tree, dict):
        yield from [tree[key]] if key in tree else _values_of(key, list(tree.values()))
    elif isinstance(tree, list):
        for branch in tree:
            yield from _values_of(key, branch)
