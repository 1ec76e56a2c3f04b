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

from tests.deployed.proxy import Names, caddy
from tests.deployed.servers import Service, free_port, postgres, wait_for
from tests.site import ROOT, environment

SERVICES = msgspec.yaml.decode((ROOT / "docker-compose.yml").read_bytes())["services"]
WEB_PORT = 8000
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


def database():
    return postgres(*SERVICES["postgres"]["command"][1:])


def local(command, host="127.0.0.1"):
    parts = shlex.split(command) if isinstance(command, str) else command
    return [re.sub(r"0\.0\.0\.0|127\.0\.0\.1", host, part) for part in parts]


class Stack:
    def __init__(self, folder, database_url, site=True):
        """Without `site`, it has only what runs jobs."""
        self.database_url = database_url
        proxy_port, redis_port = free_port(), free_port()
        # As in containers, the web processes have one port and an address each.
        network = f"127.{1 + secrets.randbelow(250)}.{secrets.randbelow(250)}"
        hosts = [f"{network}.{1 + n}" for n in range(SERVICES["web"]["deploy"]["replicas"])]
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
        self.webs = [self._service("web", WEB_PORT, host) for host in hosts]
        self.worker = self._service("worker")
        self.dispatcher = self._service("dispatcher")
        self.services = [self.redis, self.worker]
        self._names = Names(self.webs)
        if site:
            image = SERVICES["proxy"]["image"]
            proxy = caddy(image, folder, proxy_port, self._names, self.variables)
            self.services += [*self.webs, self.dispatcher, proxy]

    def __enter__(self):
        self.run(*local(SERVICES["migrate"]["command"]))
        for service in self.services:
            service.start()
        return self

    def __exit__(self, *error):
        for service in self.services:
            service.kill()
        self._names.shutdown()
        self._names.server_close()

    def wait_until_up(self):
        for service in self.services:
            service.wait_until_up()
        wait_for(lambda: any(self.certificate.parents[3].glob("certificates/*/*/*.crt")), "HTTPS")

    def _service(self, name, port=None, host="127.0.0.1"):
        # Those with a placeholder or a host name in them have their local values already.
        given = SERVICES[name]["environment"].items()
        defaults = {key: re.sub(r"\$\{\w+:-(.*)\}", r"\1", value) for key, value in given}
        variables = defaults | self.variables
        return Service(local(SERVICES[name]["command"], host), port, host, env=variables)

    def run(self, *command):
        done = subprocess.run(command, cwd=ROOT, env=self.variables, capture_output=True, text=True)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    def check_health(self, name, host="127.0.0.1"):
        kind, *command = local(SERVICES[name]["healthcheck"]["test"], host)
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
