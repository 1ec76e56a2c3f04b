"""Odd files under a cap on memory and processor time, large requests, and an ASCII locale."""

import io
import resource
import socket
import subprocess
import sys
from urllib.parse import urlsplit

import httpx2
import openpyxl
import pytest

from tests.site import ROOT, demo, environment, manage

HEADER = "participant,assistant,rank,metric\n"
ROWS = [HEADER.strip().split(","), ["P", "A", 1, 0.9], ["P", "B", 2, 0.1]]
MEGABYTES, CPU_SECONDS = 900, 30  # of which Python's start takes 350 and a few


def with_strays(*cells, text=" "):
    book, file = openpyxl.Workbook(), io.BytesIO()
    for row in ROWS:
        book.active.append(row)
    for cell in cells:
        book.active[cell] = text
    book.save(file)
    return file.getvalue()


def cap():
    resource.setrlimit(resource.RLIMIT_DATA, (MEGABYTES * 2**20,) * 2)
    resource.setrlimit(resource.RLIMIT_CPU, (CPU_SECONDS,) * 2)


@pytest.mark.parametrize(
    ("make", "answer"),
    [
        (lambda: with_strays("XFD4", "A1048576"), "Agreement      1.000000"),
        (lambda: with_strays("XFD4", text="x"), "over 2,000 columns"),
        (lambda: with_strays(*(f"XFD{row}" for row in range(4, 2000))), "spans over"),
        (lambda: (HEADER + "P,A,1,1\n" * 6_000_000).encode(), "over 200,000 rows"),
        (lambda: (HEADER + f"P,A,1,0.{'1' * 60}\n" * 700_000).encode(), "row 3: P ranked A"),
        (lambda: (HEADER + "," * 49_000_000).encode(), "over 1,000,000 characters"),
        (lambda: (HEADER + "".join(f"{n},A,1,1\n" for n in range(10**6))).encode(), "200,000 rows"),
    ],
    ids=range(7),
)
def test_an_odd_table_is_read_or_refused_within_a_cap(tmp_path, make, answer):
    (file := tmp_path / "table").write_bytes(make())
    done = subprocess.run(
        [sys.executable, ROOT / "manage.py", "agreement", file],
        env=environment(tmp_path, OPENBLAS_NUM_THREADS="1"),
        preexec_fn=cap,
        capture_output=True,
        text=True,
        check=False,
    )
    assert answer in done.stdout + done.stderr


def test_a_large_request_is_refused_before_its_body_is_sent(tmp_path):
    with demo(tmp_path) as site:
        address = urlsplit(site.address)
        for head, body in [
            ("Content-Length: 300000000", b""),
            ("Content-Length: 300000000\r\nCookie: sessionid=x", b""),
            ("Transfer-Encoding: chunked", b"2625a1\r\n" + b"x" * 2_500_001 + b"\r\n"),
        ]:
            with socket.create_connection((address.hostname, address.port), 60) as line:
                line.sendall(
                    f"POST /sign-in/ HTTP/1.1\r\nHost: localhost\r\n{head}\r\n\r\n".encode()
                )
                line.sendall(body)
                assert line.recv(100).startswith(b"HTTP/1.1 413 ")
        with httpx2.Client(follow_redirects=True, trust_env=False, timeout=120) as client:
            client.get(site.researcher_link)
            client.get(page := f"{site.address}/tools/table/")
            form = {"csrfmiddlewaretoken": client.cookies["csrftoken"], "seed": 0}
            table = f"{HEADER[:-1]},note\n" + "".join(
                f"{n // 2},{n % 2},{n % 2 + 1},1,{'x' * 99_000}\n" for n in range(40)
            )
            assert "chapter" in client.post(page, data=form, files={"file": ("t.csv", table)}).text


def test_accents_under_an_ascii_locale(tmp_path):
    (file := tmp_path / "é.csv").write_text(f"{HEADER}P,Zoë,1,1\nP,B,2,0\n", encoding="utf-8")
    ascii = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    for arguments in (("agreement", file), ("agreement", file, "--json")):
        assert "Zoë" in manage(tmp_path, *arguments, **ascii).stdout
    assert manage(tmp_path, "researcher", "zoë", **ascii).returncode == 0
