"""Links that sign somebody in once."""

from typing import Any

from django.contrib.auth.models import User
from django.contrib.auth.tokens import PasswordResetTokenGenerator
from django.urls import reverse


class LinkTokens(PasswordResetTokenGenerator):
    key_salt = "ivgweb.sign_in"

    def _make_hash_value(self, user: Any, timestamp: int) -> str:
        # Signing in changes `last_login`, which is what spends the link.
        last_login = user.last_login.timestamp() if user.last_login else ""
        return f"{user.pk}/{user.password}/{last_login}/{timestamp}"


def link_path(user: User) -> str:
    return reverse("sign_in_link", args=[user.pk, LinkTokens().make_token(user)])
