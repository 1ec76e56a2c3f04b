"""The database's tests on PostgreSQL, then the checks here. Arguments go to both pytest runs."""

import os
import shutil
import subprocess
import sys

from tests.chromium import install_from_debian
from tests.deployed.servers import postgres, postgres_program


def main():
    found = {
        "postgresql": postgres_program("initdb"),
        "redis-server": shutil.which("redis-server"),
    }
    missing = [package for package, path in found.items() if not path]
    if missing and not install_from_debian(*missing):
        sys.exit(f"These tests need {', '.join(missing)}. Install them, and put them on PATH.")
    with postgres() as url:
        codes = [
            _pytest("-m", "django_db and not torch", "-n2", "--dist=loadfile", DATABASE_URL=url)
        ]
    checks = (f"tests/deployed/check_{name}.py" for name in ("backup", "stack", "workers"))
    codes.append(_pytest(*checks))
    sys.exit(any(codes))


def _pytest(*arguments, **variables):
    command = [sys.executable, "-m", "pytest", *arguments, *sys.argv[1:]]
    return subprocess.run(command, env=os.environ | variables, check=False).returncode


main()
