"""The ASGI application: pages over HTTP, and live play over WebSockets."""

import asyncio
import gc
import os
from typing import Any

from channels.routing import ProtocolTypeRouter, URLRouter
from channels.security.websocket import AllowedHostsOriginValidator
from channels.sessions import CookieMiddleware
from django.core.asgi import get_asgi_application
from django.urls import get_resolver

from ivgweb import health

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "ivgweb.settings")
pages = get_asgi_application()

# Models need the apps loaded first.
from studies.ceiling import urls as ceiling  # noqa: E402
from studies.console import urls as console  # noqa: E402
from studies.live import routing as live  # noqa: E402

_PARTICIPANTS_PAGES = "/join/"
# Each page gets a thread. A crowd of them would take the interpreter and the database's locks from
# the games, and be served no sooner.
_turns = asyncio.Semaphore(3)


async def http(scope: Any, receive: Any, send: Any) -> None:
    if scope["path"] == health.PATH:
        await health.answer(scope, receive, send)
    elif scope["path"].startswith(_PARTICIPANTS_PAGES):
        async with _turns:
            await pages(scope, receive, send)
    else:
        await pages(scope, receive, send)


sockets = [*live.sockets, *console.sockets, *ceiling.sockets]
application = ProtocolTypeRouter(
    {"http": http, "websocket": AllowedHostsOriginValidator(CookieMiddleware(URLRouter(sockets)))}
)

get_resolver().check()  # loads every view now, and not while somebody plays

# The collector's full passes stall every game: with 500 bots, they make acknowledgements four times
# as slow. What is loaded by now stays, and logs grow fast but hold no cycles.
gc.freeze()
gc.set_threshold(20_000, 20, 20)
