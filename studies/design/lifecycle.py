"""A study's life: draft, open, paused, closed, copied."""

from collections.abc import Sequence
from typing import Any

from django.contrib.auth.models import User
from django.db import transaction
from django.utils import timezone

from simulators.core.errors import BadInputError
from studies.design.defaults import CONSENT_TEXT
from studies.design.set_up_file import DESIGN, RECRUITMENT, frozen_form, values_of
from studies.episodes.models import Episode
from studies.models import Assistant, Question, Study


class FrozenError(BadInputError):
    def __init__(self) -> None:
        super().__init__(
            "This study has been opened, so its set-up is fixed. Copy it to make changes."
        )


@transaction.atomic
def save_new(
    study: Study, assistants: Sequence[Assistant], questions: Sequence[Question] = ()
) -> Study:
    study.save()
    _add(study, [*assistants, *questions])
    _prepare(study)
    return study


@transaction.atomic
def ready_study(owner: User, assistants: Sequence[Assistant], **fields: Any) -> Study:
    """An open study made by a program, such as the demo. `fields` are those of `Study`."""
    study = save_new(Study(owner=owner, **{"consent_text": CONSENT_TEXT} | fields), assistants)
    open_study(study)
    return study


def copy_of(original: Study, owner: User) -> tuple[Study, list[Assistant], list[Question]]:
    """An unsaved draft with the same set-up, and with links, codes and return URLs of its own."""
    fields = values_of(original, DESIGN | RECRUITMENT)
    theirs = Study.objects.excludable_by(owner).filter(slug__in=original.excluded_studies)
    fields["excluded_studies"] = sorted(theirs.values_list("slug", flat=True))
    study = Study(owner=owner, **fields | {"title": f"Copy of {original.title}"[:120]})
    return study, list(original.assistants.all()), list(original.questions.all())


@transaction.atomic
def change_draft(
    study: Study,
    design: dict[str, Any],
    assistants: Sequence[Assistant],
    questions: Sequence[Question],
) -> None:
    study.lock()
    if study.is_frozen:
        raise FrozenError
    if study.participants.exists():
        _set_pilots_aside(study)
    study.assistants.all().delete()
    study.questions.all().delete()
    for name, value in design.items():
        setattr(study, name, value)
    study.save()
    _add(study, [*assistants, *questions])
    _prepare(study)


def _prepare(study: Study) -> None:
    if activity := study.other_activity:
        activity.prepare()


def _add(study: Study, parts: Sequence[Assistant | Question]) -> None:
    for part in parts:
        part.pk, part.study = None, study
        part.save(force_insert=True)


def _set_pilots_aside(study: Study) -> None:
    """Their data stays with the set-up that they played."""
    earlier = Study.objects.create(
        owner=study.owner,
        earlier_draft_of=study,
        state=Study.State.CLOSED,
        **values_of(study, DESIGN),
    )
    study.keep_cost_of_judging(Episode.objects.filter(assignment__participant__study=study))
    for rows in (study.assistants, study.questions, study.participants, study.alerts):
        rows.update(study=earlier)
    if activity := study.other_activity:
        activity.move_to(earlier)


@transaction.atomic
def open_study(study: Study) -> None:
    """Take participants. The first opening freezes the design."""
    study.lock()
    if study.is_an_archive:
        raise BadInputError("This study can take no participants. A copy of it can.")
    if not study.frozen:
        _prepare(study)
        study.frozen, study.opened_at = frozen_form(study), timezone.now()
    study.state, study.paused_because = Study.State.OPEN, ""
    study.save()


def stop_recruitment(study: Study, state: Study.State) -> None:
    """Pause or close. Either way, those who have begun can finish."""
    if not study.opened_at or study.is_an_archive:
        raise BadInputError("This study has not been opened.")
    Study.objects.filter(pk=study.pk).update(state=state, paused_because="")


@transaction.atomic
def delete_draft(study: Study) -> None:
    study.lock()
    if not study.may_be_deleted:
        raise BadInputError("Only a draft that nobody has played can be deleted.")
    study.delete()
