"""Naming a study's operators, whose accounts are no researchers'."""

from collections.abc import Callable
from typing import Any, TypeVar

from django.contrib.auth.models import AnonymousUser, User
from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils import timezone

from simulators.core.errors import BadInputError
from studies.models import Study
from studies.operators.models import Account, Operator, Seat

MOST_OPERATORS = 100
_View = TypeVar("_View", bound=Callable[..., Any])


def is_operator(user: User | AnonymousUser) -> bool:
    return hasattr(user, "operator_account")


def open_to_operators(view: _View) -> _View:
    """Without this, a view that needs a sign-in refuses them."""
    view.open_to_operators = True  # type: ignore[attr-defined]
    return view


@transaction.atomic
def name_operator(study: Study, name: str) -> Operator:
    """Name one of the owner's operators for the study. A new name becomes a new account."""
    name = User.normalize_username(name.strip())
    try:
        User(username=name).clean_fields(exclude=["password"])
    except ValidationError as error:
        raise BadInputError(" ".join(error.messages)) from error
    study.lock()
    account = Account.objects.filter(user__username__iexact=name, invited_by=study.owner).first()
    if operator := study.operators.filter(account=account).first():
        study.operators.filter(pk=operator.pk).update(is_removed=False)
        return operator
    if (count := study.operators.count()) >= MOST_OPERATORS:
        raise BadInputError(f"A study has up to {MOST_OPERATORS} operators.")
    if account is None:
        if User.objects.filter(username__iexact=name).exists():
            raise BadInputError(
                f"“{name}” is a researcher, or somebody else's operator. An operator needs an "
                "account of their own, so choose another name."
            )
        user = User.objects.create_user(name)
        account = Account.objects.create(user=user, invited_by=study.owner)
    return study.operators.create(account=account, number=count + 1)


@transaction.atomic
def remove(operator: Operator) -> None:
    """Their console closes, and a game that they are in goes on without them."""
    gone = {"lease": None, "seen_at": None, "ready_since": None}
    Operator.objects.filter(pk=operator.pk).update(is_removed=True, **gone)
    Seat.objects.open().filter(operator=operator).update(left_at=timezone.now())
