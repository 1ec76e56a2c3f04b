"""The zip as an HTTP response. A process of its own writes it, so that no live game waits."""

import asyncio
import subprocess
from collections.abc import AsyncIterator
from concurrent.futures import ThreadPoolExecutor

from asgiref.sync import sync_to_async
from django.db import close_old_connections
from django.http import HttpRequest, StreamingHttpResponse
from django.utils.http import content_disposition_header

from studies.access import own_study
from studies.common import subprocesses
from studies.export.archive import file_name
from studies.models import Study

MOST_AT_ONCE = 2  # in one web process; others wait their turn
FAILED = "An export failed part-way, so its zip will not open. The server's log has the cause."
_turns = asyncio.Semaphore(MOST_AT_ONCE)


def download(request: HttpRequest, slug: str) -> StreamingHttpResponse:
    study = own_study(request, slug)
    headers = {
        "Content-Disposition": content_disposition_header(True, file_name(study)),
        "Cache-Control": "no-store",
    }
    return StreamingHttpResponse(_chunks(study), content_type="application/zip", headers=headers)


async def _chunks(study: Study) -> AsyncIterator[bytes]:
    # Asynchronous, because under ASGI Django gathers a plain iterator in memory.
    await sync_to_async(close_old_connections)()  # a pooled one would be held all the while
    loop = asyncio.get_running_loop()
    async with _turns:
        # A thread of its own, since live play needs the shared ones.
        thread = ThreadPoolExecutor(1, "export")
        writer = await loop.run_in_executor(thread, _start_writer, study)
        assert writer.stdout is not None
        try:
            while chunk := await loop.run_in_executor(thread, writer.stdout.read, 1 << 16):
                yield chunk
            failed = await loop.run_in_executor(thread, writer.wait)
        finally:
            # If the download was cancelled, the writer finds its pipe closed and tidies up.
            thread.submit(writer.stdout.close)
            thread.submit(writer.wait)
            thread.shutdown(wait=False)
    if failed:
        # Raising would leave the browser waiting: Daphne cannot abort a response that has begun.
        await sync_to_async(study.alert)("export", FAILED)


def _start_writer(study: Study) -> subprocess.Popen[bytes]:
    return subprocess.Popen(
        subprocesses.ivg("export", "--out=-", "--nice", "--", study.slug),
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        **subprocesses.on_this_site(),
    )
