"""The database's tests on PostgreSQL, then check_stack.py. Arguments go to both pytest runs."""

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
        "caddy": shutil.which("caddy"),
    }
    missing = [package for package, path in found.items() if not path]
    if missing and not install_from_debian(*missing):
        sys.exit(f"These tests need {', '.join(missing)}. Install them, and put them on PATH.")
    with postgres() as url:
        codes = [
            _pytest("-m", "django_db and not torch", "-n2", "--dist=loadfile", DATABASE_URL=url)
        ]
    codes.append(_pytest("tests/deployed/check_backup.py", "tests/deployed/check_stack.py"))
    sys.exit(any(codes))


def _pytest(*arguments, **variables):
    command = [sys.executable, "-m", "pytest", *arguments, *sys.argv[1:]]
    return subprocess.run(command, env=os.environ | variables, check=False).returncode


main()
