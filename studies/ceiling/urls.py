from typing import Any

from django.urls import path

from studies.ceiling import views
from studies.ceiling.assisting import assist

urlpatterns = [path("studies/<slug:slug>/ceiling/", views.analysis, name="ceiling_analysis")]
_socket: Any = assist
sockets: list[Any] = [path("ws/assist/<uuid:episode_id>/", _socket)]
