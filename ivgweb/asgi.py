"""The ASGI application: pages over HTTP, and live play over WebSockets."""

import os
from typing import Any

from channels.routing import ProtocolTypeRouter, URLRouter
from channels.security.websocket import AllowedHostsOriginValidator
from channels.sessions import CookieMiddleware
from django.core.asgi import get_asgi_application

from ivgweb import health

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "ivgweb.settings")
pages = get_asgi_application()

from studies.episodes.routing import sockets  # noqa: E402 (models need the apps loaded first)


async def http(scope: Any, receive: Any, send: Any) -> None:
    await (health.answer if scope["path"] == health.PATH else pages)(scope, receive, send)


application = ProtocolTypeRouter(
    {"http": http, "websocket": AllowedHostsOriginValidator(CookieMiddleware(URLRouter(sockets)))}
)
