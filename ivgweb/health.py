"""/health/, for a container's or a proxy's checks. It takes any host name, and plain HTTP."""

import logging
from typing import Any

from channels.db import database_sync_to_async
from django.db import Error, connection

logger = logging.getLogger(__name__)
PATH = "/health/"


async def answer(scope: Any, receive: Any, send: Any) -> None:
    status, text = (200, b"ok") if await _database_answers() else (503, b"no database")
    headers = [(b"content-type", b"text/plain"), (b"cache-control", b"no-store")]
    await send({"type": "http.response.start", "status": status, "headers": headers})
    await send({"type": "http.response.body", "body": text})


@database_sync_to_async
def _database_answers() -> bool:
    """Whether the database answers. Redis is not asked: without it only the scores wait."""
    try:
        with connection.cursor() as cursor:
            cursor.execute("SELECT 1")
    except Error as error:
        logger.error("The database does not answer: %s", error)
        return False
    return True
