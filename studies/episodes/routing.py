from typing import Any

from django.urls import path

from studies.episodes.consumers import CheckConsumer, PlayConsumer

_routes: list[tuple[str, Any]] = [
    ("ws/check/", CheckConsumer.as_asgi()),
    ("ws/play/<uuid:episode_id>/", PlayConsumer.as_asgi()),
]
sockets: list[Any] = [path(route, consumer) for route, consumer in _routes]
