"""Keeps an operator's account out of every page that is not meant for it."""

from collections.abc import Callable
from typing import Any

from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect
from django.utils.deprecation import MiddlewareMixin

from studies.operators.accounts import is_operator


class ConsoleOnly(MiddlewareMixin):
    """An operator gets what a stranger gets, and the views that are `open_to_operators`. That
    holds in the admin too, whatever else is set on the account."""

    def process_view(
        self, request: HttpRequest, view: Callable[..., HttpResponseBase], *arguments: Any
    ) -> HttpResponse | None:
        is_public = not getattr(view, "login_required", True)
        if is_public or getattr(view, "open_to_operators", False) or not is_operator(request.user):
            return None
        if request.path == "/":  # where signing in leads
            return redirect("consoles")
        raise PermissionDenied("An operator's account reaches only its console.")
