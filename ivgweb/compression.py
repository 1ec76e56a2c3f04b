"""Static files go out gzipped, with no build step and whatever proxy is in front.

Django's own middleware would compress Three.js again for each visitor, on the games' event loop.
"""

import asyncio
import gzip
from collections.abc import AsyncIterator, Awaitable, Callable
from http import HTTPStatus
from typing import cast

from asgiref.sync import markcoroutinefunction
from django.conf import settings
from django.http import FileResponse, HttpRequest, HttpResponse, HttpResponseBase
from django.utils.cache import patch_vary_headers
from servestatic.utils import parse_accept_encoding

_TEXT = (".js", ".css", ".svg", ".html")


class GzipStaticFiles:
    """Stands before ServeStatic. Each file is compressed once, and kept: under 1 MB in all."""

    async_capable = True
    sync_capable = False

    def __init__(self, get_response: Callable[[HttpRequest], Awaitable[HttpResponseBase]]) -> None:
        markcoroutinefunction(self)
        self._get_response = get_response
        self._kept: dict[str, tuple[str | None, bytes]] = {}  # a path's ETag, and its gzip
        self._turn = asyncio.Lock()

    async def __call__(self, request: HttpRequest) -> HttpResponseBase:
        response = await self._get_response(request)
        is_text = request.path.startswith(settings.STATIC_URL) and request.path.endswith(_TEXT)
        if not (is_text and isinstance(response, FileResponse)):
            return response
        patch_vary_headers(response, ["Accept-Encoding"])
        accepted = parse_accept_encoding(request.headers.get("Accept-Encoding", ""))
        is_whole = request.method == "GET" and response.status_code == HTTPStatus.OK
        if not (is_whole and "gzip" in accepted):
            return response
        body = await self._gzipped(request.path, response)
        changed = {"Content-Encoding": "gzip", "Content-Length": str(len(body))}
        # Ranges count the bytes of the plain file.
        headers = {name: value for name, value in response.items() if name != "Accept-Ranges"}
        return HttpResponse(body, headers=headers | changed)

    async def _gzipped(self, path: str, response: FileResponse) -> bytes:
        async with self._turn:
            etag, body = self._kept.get(path, ("", b""))
            if etag != response.get("ETag"):
                chunks = cast(AsyncIterator[bytes], response.streaming_content)
                plain = b"".join([chunk async for chunk in chunks])
                body = await asyncio.to_thread(gzip.compress, plain, compresslevel=6, mtime=0)
                self._kept[path] = response.get("ETag"), body
            return body
