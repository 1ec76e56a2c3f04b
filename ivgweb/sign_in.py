"""Researchers and operators sign in with a password, or with a link that works once."""

from django.contrib import messages
from django.contrib.auth import login, update_session_auth_hash
from django.contrib.auth.decorators import login_not_required
from django.contrib.auth.forms import PasswordChangeForm, SetPasswordForm
from django.contrib.auth.models import User
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_GET

from simulators.core.errors import BadInputError
from studies.common.sign_in_links import LinkTokens
from studies.common.users import researcher
from studies.operators.accounts import is_operator, open_to_operators

_CAME_BY_LINK = "came_by_link"


def find_or_add_researcher(name: str, *, admin: bool) -> User:
    user = User.objects.filter(username=name).first() or User.objects.create_user(name)
    if is_operator(user):
        raise BadInputError(f"{name} is an operator's account. Choose another name.")
    if admin and not user.is_superuser:
        user.is_staff = user.is_superuser = True
        user.save()
    return user


@login_not_required
@require_GET
@transaction.atomic
def by_link(request: HttpRequest, user_id: int, token: str) -> HttpResponse:
    user = User.objects.select_for_update().filter(pk=user_id, is_active=True).first()
    if user is None or not LinkTokens().check_token(user, token):
        return render(request, "sign_in/spent.html", status=403)
    login(request, user, "django.contrib.auth.backends.ModelBackend")
    request.session[_CAME_BY_LINK] = True
    return redirect("study_list")


@open_to_operators
def password(request: HttpRequest) -> HttpResponse:
    """Set a password. A sign-in link stands in for the old one, which may be forgotten."""
    form_class = SetPasswordForm if request.session.get(_CAME_BY_LINK) else PasswordChangeForm
    form = form_class(researcher(request), request.POST or None)
    if form.is_valid():
        update_session_auth_hash(request, form.save())
        request.session.pop(_CAME_BY_LINK, None)
        messages.success(request, "Your password is set.")
        return redirect("study_list")
    base = "console/base.html" if is_operator(request.user) else "researchers/base.html"
    return render(request, "sign_in/password.html", {"form": form, "base": base})
