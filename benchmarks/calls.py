"""Calls a second in one worker, against a model that answers at once: python -m benchmarks.calls

Each try runs `bench` twice in a new data folder, with 8 frames a call: on an empty frame cache, and
then on the full one. The time is the `seconds` of `bench --json`, so starting up counts.
With `--against REVISION`, that revision of this repository is measured too, in turns.
"""

import argparse
import io
import json
import os
import subprocess
import sys
import tarfile
import tempfile
import time
from pathlib import Path
from statistics import median

import psutil

from studies.bots import loopback

ROOT = Path(__file__).resolve().parents[1]
SITE_VARIABLES = ("DATABASE_URL", "REDIS_URL", "IVG_ALLOWED_HOSTS")


def manage(checkout, data, *arguments):
    inherited = {name: value for name, value in os.environ.items() if name not in SITE_VARIABLES}
    result = subprocess.run(
        [sys.executable, "manage.py", *arguments],
        cwd=checkout,
        env=inherited | {"IVG_DATA_DIR": data, "PYTHONPATH": str(checkout)},
        capture_output=True,
        text=True,
    )
    if result.returncode:
        sys.exit(result.stderr)
    return result.stdout


def busy_seconds():
    """Of the whole machine, since a worker's browser outlives whoever could wait for it."""
    times = psutil.cpu_times()
    return times.user + times.system + getattr(times, "nice", 0)


def measure(name, checkout, options):
    """Calls a second, by the state of the cache."""
    rates = {}
    with tempfile.TemporaryDirectory() as data:
        manage(checkout, data, "migrate")
        for cache in ("cold", "warm"):
            time.sleep(0.5)  # the last browser is closing
            before = busy_seconds()
            report = json.loads(manage(checkout, data, "bench", "--json", *options))
            calls = sum(model["calls"] for model in report["models"])
            rates[cache] = calls / report["seconds"]
            print(
                f"{name}, {cache}: {calls} calls in {report['seconds']} s, {rates[cache]:.1f} a"
                f" second, with the machine's cores busy for {busy_seconds() - before:.1f} s",
                flush=True,
            )
    return rates


def unpack(revision, folder):
    archive = subprocess.check_output(["git", "archive", revision], cwd=ROOT)
    with tarfile.open(fileobj=io.BytesIO(archive)) as files:
        files.extractall(folder, filter="data")
    # Or its first try would pay for compiling.
    subprocess.run([sys.executable, "-m", "compileall", "-q", folder], check=True)
    return Path(folder)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--against", metavar="REVISION")
    parser.add_argument("--limit", default="12", help="scenarios, spread over the three worlds")
    parser.add_argument("--tries", type=int, default=3)
    given = parser.parse_args()
    instant = loopback.Pace(0, 0, 1, speaks=False)
    with tempfile.TemporaryDirectory() as folder, loopback.serving(instant) as url:
        checkouts = {"this": ROOT}
        if given.against:
            checkouts[given.against] = unpack(given.against, folder)
        options = ["--assistant", loopback.NAME, "--base-url", url, "--workers", "1"]
        options += ["--frames-per-call", "8", "--limit", given.limit]
        tries = [
            [measure(name, checkout, options) for name, checkout in checkouts.items()]
            for _ in range(given.tries)
        ]
    for cache in ("warm", "cold"):
        ours, *theirs = (median(rates[cache] for rates in one) for one in zip(*tries, strict=True))
        ratios = (f", against {other:.1f}: a ratio of {ours / other:.2f}" for other in theirs)
        print(f"Median, {cache}: {ours:.1f} calls a second", *ratios, sep="")


if __name__ == "__main__":
    main()
