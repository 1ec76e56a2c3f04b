from typing import Any

from django.urls import path

from studies.live.consumers import CheckConsumer, play

_routes: list[tuple[str, Any]] = [
    ("ws/check/", CheckConsumer.as_asgi()),
    ("ws/play/<uuid:episode_id>/", play),
]
sockets: list[Any] = [path(route, consumer) for route, consumer in _routes]
