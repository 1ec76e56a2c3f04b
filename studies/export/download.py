"""The zip as an HTTP response."""

import asyncio
from collections.abc import AsyncIterator
from tempfile import TemporaryFile
from typing import IO

from django.http import StreamingHttpResponse
from django.utils.http import content_disposition_header

from studies.export.archive import write_archive
from studies.models import Study


def download(study: Study) -> StreamingHttpResponse:
    # Written whole before it is sent, so that a failure is an error page and not a short file.
    file = TemporaryFile()  # noqa: SIM115 (closed when it has been sent)
    write_archive(study, file)
    headers = {
        "Content-Length": str(file.tell()),
        "Content-Disposition": content_disposition_header(True, f"{study.slug}.zip"),
    }
    return StreamingHttpResponse(_chunks(file), content_type="application/zip", headers=headers)


async def _chunks(file: IO[bytes]) -> AsyncIterator[bytes]:
    # Asynchronous, because under ASGI Django gathers a plain iterator in memory.
    with file:
        file.seek(0)
        while chunk := await asyncio.to_thread(file.read, 1 << 18):
            yield chunk
