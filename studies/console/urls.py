from typing import Any

from channels.auth import AuthMiddlewareStack
from django.urls import path

from studies.console import views
from studies.console.operating import operate
from studies.operators.views import operators

urlpatterns = [
    path("studies/<slug:slug>/operators/", operators, name="study_operators"),
    path("console/", views.consoles, name="consoles"),
    path("console/<slug:slug>/", views.console, name="console"),
]
_socket: Any = AuthMiddlewareStack(operate)
sockets: list[Any] = [path("ws/console/<slug:slug>/", _socket)]
