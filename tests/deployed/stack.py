"""The services of docker-compose.yml, by its own commands, with loopback in place of Docker."""

import json
import os
import re
import secrets
import shlex
import subprocess
import sys
from pathlib import Path

import msgspec
import psycopg

from tests.deployed.servers import Service, free_port, wait_for
from tests.site import ROOT, environment

SERVICES = msgspec.yaml.decode((ROOT / "docker-compose.yml").read_bytes())["services"]
# Caddy signs its own certificate for localhost, and must touch nothing outside its folder.
LOCAL_CADDY = (
    "{\nadmin off\nskip_install_trust\nauto_https disable_redirects\ndefault_bind 127.0.0.1\n"
)
MAKE_A_STUDY = """
from django.contrib.auth.models import User
from studies.design.lifecycle import ready_study
from studies.models import Assistant
owner, _ = User.objects.get_or_create(username="owner")
assistants = [Assistant(name="oracle"), Assistant(name="sloppy")]
tasks = ["cooksim/caprese/nook"]
study = ready_study(owner, assistants, title="Test", tasks=tasks, tick_seconds=%r)
print(study.pk, study.bot_path)
"""


def local(command, port=None):
    parts = shlex.split(command) if isinstance(command, str) else command
    return [part.replace("0.0.0.0", "127.0.0.1").replace("8000", str(port)) for part in parts]


class Stack:
    def __init__(self, folder, database_url):
        self.database_url = database_url
        proxy_port, redis_port = free_port(), free_port()
        self.web_ports = [free_port() for _ in range(SERVICES["web"]["deploy"]["replicas"])]
        self.address = f"https://localhost:{proxy_port}"
        self.certificate = folder / "caddy/pki/authorities/local/root.crt"
        self.variables = environment(
            folder / "data",
            PATH=f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}",
            IVG_ALLOWED_HOSTS="localhost",
            IVG_SECRET_KEY=secrets.token_urlsafe(50),
            DATABASE_URL=database_url,
            REDIS_URL=f"redis://127.0.0.1:{redis_port}/0",
        )
        on_loopback = ["--bind", "127.0.0.1", "--port", redis_port, "--loglevel", "warning"]
        self.redis = Service([*SERVICES["redis"]["command"], *on_loopback], redis_port, cwd=folder)
        self.webs = [self._service("web", port) for port in self.web_ports]
        self.worker = self._service("worker")
        self.dispatcher = self._service("dispatcher")
        self.proxy = self._proxy(folder, proxy_port)
        self.services = [self.redis, *self.webs, self.worker, self.dispatcher, self.proxy]

    def __enter__(self):
        self.run(*local(SERVICES["migrate"]["command"]))
        for service in self.services:
            service.start()
        return self

    def __exit__(self, *error):
        for service in self.services:
            service.kill()

    def wait_until_up(self):
        for service in self.services:
            service.wait_until_up()
        wait_for(lambda: any(self.certificate.parents[3].glob("certificates/*/*/*.crt")), "HTTPS")

    def _service(self, name, port=None):
        # Those with a placeholder or a host name in them have their local values already.
        given = SERVICES[name]["environment"].items()
        defaults = {key: re.sub(r"\$\{\w+:-(.*)\}", r"\1", value) for key, value in given}
        variables = defaults | self.variables
        return Service(local(SERVICES[name]["command"], port), port, env=variables)

    def _proxy(self, folder, port):
        webs = " ".join(f"127.0.0.1:{port}" for port in self.web_ports)
        text = re.sub(
            r"dynamic a web [^}]*}", f"to {webs}", (ROOT / "deploy/Caddyfile").read_text()
        )
        (folder / "Caddyfile").write_text(text.replace("{\n", LOCAL_CADDY, 1))
        homes = dict.fromkeys(["XDG_DATA_HOME", "XDG_CONFIG_HOME"], str(folder))
        variables = self.variables | homes | {"IVG_ALLOWED_HOSTS": f"localhost:{port}"}
        return Service(["caddy", "run"], port, cwd=folder, env=variables)

    def run(self, *command):
        done = subprocess.run(command, cwd=ROOT, env=self.variables, capture_output=True, text=True)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    def check_health(self, name, port=None):
        kind, *command = local(SERVICES[name]["healthcheck"]["test"], port)
        self.run(*(command if kind == "CMD" else ["sh", "-c", command[0].replace("$$", "$")]))

    def new_study(self, tick_seconds=1.2):
        """Gives its id and its link for bots."""
        code = MAKE_A_STUDY % tick_seconds
        id, path = self.run("python", "manage.py", "shell", "-v0", "-c", code).split()
        return int(id), self.address + path

    def query(self, sql, *values):
        with psycopg.connect(self.database_url) as connection:
            return connection.execute(sql, values).fetchall()


class Bots:
    """The `bots` command, while it runs."""

    def __init__(self, stack, link, participants, seconds):
        arguments = [f"--url={link}", f"--participants={participants}", f"--seconds={seconds}"]
        self._process = subprocess.Popen(
            [sys.executable, ROOT / "manage.py", "bots", "--json", *arguments],
            env=stack.variables | {"SSL_CERT_FILE": str(stack.certificate)},
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
        )

    def __enter__(self):
        return self

    def __exit__(self, *error):
        with self._process:
            self._process.kill()

    def wait_until_they(self, words):
        said = ""
        while words not in said:
            line = self._process.stderr.readline()
            assert line, said
            said += line

    def report(self):
        out, errors = self._process.communicate(timeout=600)
        assert self._process.returncode == 0, errors
        return json.loads(out)
