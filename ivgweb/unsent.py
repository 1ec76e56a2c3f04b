"""Every page needs a sign-in, and a form that is sent after one has ended is not lost."""

from collections.abc import Callable
from http import HTTPStatus

from django.contrib.auth.middleware import LoginRequiredMiddleware
from django.http import HttpRequest, HttpResponse, HttpResponseBase, HttpResponseRedirect
from django.shortcuts import render

_NEVER_ECHOED = ("csrfmiddlewaretoken", "password")


class SignInRequired(LoginRequiredMiddleware):
    def handle_no_permission(  # type: ignore[override]
        self, request: HttpRequest, view_func: Callable[..., HttpResponseBase]
    ) -> HttpResponse | HttpResponseRedirect:
        if "HX-Request" in request.headers:
            # Or the sign-in page would take the place of what has been typed.
            notice = render(request, "sign_in/ended.html", status=HTTPStatus.FORBIDDEN)
            notice["HX-Retarget"], notice["HX-Reswap"] = "#notices", "innerHTML"
            notice["HX-Reselect"] = "#ended"
            return notice
        fields = [
            (name, value)
            for name, values in request.POST.lists()
            for value in values
            if not any(part in name for part in _NEVER_ECHOED)
        ]
        if fields and not request.FILES:
            context = {"fields": fields}
            return render(request, "sign_in/unsent.html", context, status=HTTPStatus.FORBIDDEN)
        return super().handle_no_permission(request, view_func)
