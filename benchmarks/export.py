"""The export's time and memory at 45 participants and at 450: python -m benchmarks.export

Each has three games of five minutes, with a call every other tick. Linux only.
"""

import os
import re
import subprocess
import sys
import tempfile
import time
import zipfile
from pathlib import Path

import django
import httpx2

from tests import site

SIZES = [int(size) for size in sys.argv[1:]] or [45, 450]
TICKS = 250
TICK_MS = 1200


def play(episode):
    from simulators.core.entries import Call, Delivery, Frame, Line

    world = episode.world
    for tick in range(TICKS):
        ms = tick * TICK_MS
        episode.attempt("wait" if tick < TICKS - 40 else world.next_command(), ms)
        if tick % 2 == 0:
            number, said = tick // 2 + 1, "Take a tomato from the crate." * (tick % 10 == 0)
            frames = tuple(Frame(os.urandom(32).hex(), tick, ms, ms + 30) for _ in range(8))
            episode.record(
                Call(
                    **{"tick": tick, "ms": ms + 900, "number": number, "outcome": "replied"},
                    **{"seen_tick": tick, "delay_ticks": 0, "heard_lines": 0, "frames": frames},
                    **{"sent_ms": ms + 40, "first_token_ms": ms + 500, "last_token_ms": ms + 900},
                    **{"model": "benchmark", "raw": f'{{"say": "{said}"}}', "prompt": "0" * 16},
                    **{"input_tokens": 7000, "output_tokens": 30, "cost": 0.004},
                )
            )
            if said:
                episode.record(Line(tick=tick, ms=ms, speaker="assistant", text=said, call=number))
                episode.record(Delivery(tick=tick, ms=ms + 950, call=number, stage="shown"))
        episode.step(ms=ms + TICK_MS)
        if episode.end:
            return
    episode.give_up(TICKS * TICK_MS)


def build(size):
    """One participant walks the path, and the others are copies of their rows."""
    from django.db import transaction

    from studies.episodes.models import LogChunk
    from studies.runs.models import Metrics
    from studies.runs.queues import dispatch_due
    from tests.studies.builders import Visitor, new_study

    def copy(row, **changes):
        fields = [field for field in row._meta.concrete_fields if not field.primary_key]
        values = {field.attname: getattr(row, field.attname) for field in fields}
        return type(row).objects.create(**values | changes)

    def copy_episode(episode):
        twin = copy(episode)
        # Live play stores a chunk or two for each tick.
        lines = episode.read_log().decode().splitlines(keepends=True)
        LogChunk.objects.bulk_create(
            LogChunk(episode=twin, first_entry=at, text="".join(lines[at : at + 2]))
            for at in range(0, len(lines), 2)
        )
        for row in [*episode.judgments.all(), *Metrics.objects.filter(episode=episode)]:
            row.pk, row.episode = None, twin
            row.save()
        return twin

    study = new_study(title=f"Benchmark {size}")
    first = Visitor(study).walk_to("exit", play=play).participant
    dispatch_due()
    with transaction.atomic():
        for number in range(2, size + 1):
            person = copy(first, number=number, player_key=str(number))
            person.tutorials.add(copy_episode(first.tutorials.get()))
            for game in first.assignments.all():
                blind_label = copy(game.blind_label, participant_id=person.pk)
                copy(game.blind_label.ranks.get(), blind_label_id=blind_label.pk)
                owners = {"participant_id": person.pk, "blind_label_id": blind_label.pk}
                copy(game, episode_id=copy_episode(game.episode).pk, **owners)
    return study.slug


def peak_mb(pid):
    return int(re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())[1]) / 1024


def by_command(folder, slug):
    command = [sys.executable, site.ROOT / "manage.py", "export", slug, "--out", folder / "out.zip"]
    began, peak = time.monotonic(), 0
    with subprocess.Popen(command, env=site.environment(folder), stdout=subprocess.DEVNULL) as run:
        # Not from wait4, whose peak counts this process's memory at the fork.
        while not (ended := os.wait4(run.pid, os.WNOHANG))[0]:
            try:
                peak = peak_mb(run.pid)
            except TypeError:
                continue  # it has ended, and has no memory any more
            time.sleep(0.02)
    assert ended[1] == 0
    with zipfile.ZipFile(folder / "out.zip") as archive:
        tables = [name for name in archive.namelist() if name.endswith(".csv")]
        rows = sum(sum(1 for _ in archive.open(name)) - 1 for name in tables)
    megabytes, cpu = (
        (folder / "out.zip").stat().st_size / 1e6,
        ended[2].ru_utime + ended[2].ru_stime,
    )
    print(
        f"{slug}: {rows:,} lines of CSV, {megabytes:.0f} MB zip; the command took "
        f"{time.monotonic() - began:.0f} s ({cpu:.0f} s of CPU) and peaked at {peak:.0f} MB",
        flush=True,
    )


def by_page(folder, slugs):
    from tests.studies.builders import signed_in

    cookies = {name: cookie.value for name, cookie in signed_in().cookies.items()}
    with (
        site.demo(folder) as running,
        httpx2.Client(base_url=running.address, cookies=cookies, timeout=600) as client,
    ):
        for slug in slugs:
            times = [client.get(f"/studies/{slug}/monitor/").raise_for_status() for _ in range(9)]
            median = sorted(response.elapsed.total_seconds() for response in times)[4]
            before, began, first = peak_mb(running.process.pid), time.monotonic(), None
            with (
                client.stream("GET", f"/studies/{slug}/export/") as response,
                (folder / "page.zip").open("wb") as file,
            ):
                for chunk in response.iter_bytes():
                    first = first or time.monotonic()
                    file.write(chunk)
            assert zipfile.is_zipfile(folder / "page.zip")
            print(
                f"{slug}: the download began after {first - began:.1f} s, and the server's peak "
                f"went from {before:.0f} to {peak_mb(running.process.pid):.0f} MB; "
                f"the monitor's page takes {median * 1000:.0f} ms",
                flush=True,
            )


def main():
    with tempfile.TemporaryDirectory(prefix="ivg-benchmark-") as name:
        os.environ.pop("DATABASE_URL", None)
        os.environ.update(site.environment(folder := Path(name)))
        django.setup()
        from django.core.management import call_command
        from django.test.utils import setup_test_environment

        setup_test_environment()
        call_command("migrate", verbosity=0)
        slugs = [build(size) for size in SIZES]
        for slug in slugs:
            by_command(folder, slug)
        by_page(folder, slugs)


if __name__ == "__main__":
    main()
