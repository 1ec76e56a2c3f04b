"""A study's life: draft, open, paused, closed."""

from collections.abc import Iterable
from typing import Any

from django.contrib.auth.models import User
from django.db import transaction
from django.utils import timezone

from studies.defaults import CONSENT_TEXT
from studies.models import Assistant, Study
from studies.set_up_file import frozen_form


@transaction.atomic
def open_study(study: Study) -> None:
    """Take participants. The first opening freezes the design."""
    study.lock()
    if not study.frozen:
        study.frozen, study.opened_at = frozen_form(study), timezone.now()
    study.state, study.paused_because = Study.State.OPEN, ""
    study.save()


@transaction.atomic
def ready_study(owner: User, assistants: Iterable[Assistant], **fields: Any) -> Study:
    """An open study made by a program, such as the demo. `fields` are those of `Study`."""
    study = Study.objects.create(owner=owner, **{"consent_text": CONSENT_TEXT} | fields)
    for assistant in assistants:
        assistant.study = study
        assistant.save()
    open_study(study)
    return study
