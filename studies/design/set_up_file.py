"""A study's set-up as a file. docs/studies.md describes the format."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from decimal import Decimal
from typing import Any

import msgspec
from django.contrib.auth.models import User
from django.core.exceptions import NON_FIELD_ERRORS, ValidationError
from django.db import models

from simulators.assistants import registry
from simulators.core.errors import BadInputError
from simulators.providers.base import storable
from studies.design import checks, consistency, defaults, texts
from studies.design.platforms import PLATFORMS
from studies.models import Assistant, Picture, Question, Study
from studies.models.activity import PLAY, activities
from studies.models.questions import unused_settings
from studies.runs import profiles

FORMAT, VERSION = "ivg-study", 2
# The versions differ only in what a setting is if the file leaves it out.
_DEFAULTS: dict[int, dict[str, Any]] = {1: {}, VERSION: defaults.NEW}
LARGEST_FILE = 30_000_000
LARGEST_WITHOUT_PICTURES = 1_000_000
_LONGEST_LISTS = {
    "tasks": checks.MOST_TASKS,
    "questions": checks.MOST_QUESTIONS,
    "judges": profiles.MOST_JUDGES,
    "prepared_lines": checks.MOST_PREPARED_LINES,
    "pictures": texts.MOST_IN_A_STUDY,
}

Types = dict[str, Any]
DESIGN: Types = {
    **{"title": str, "consent_text": str, "instructions": str, "tasks": list[str]},
    **{"rounds": int, "rank_each_round": bool, "tick_seconds": float, "time_limit_s": int},
    **{"minimum_delay_s": float, "pause_allowance_s": int, "judges": list[str]},
    **{"interpreter": str, "voice": str, "push_to_talk": bool},
    **{"text_format": str, "debrief": str, "design": str, "condition_parameter": str},
    **{"task_assignment": str, "card": str, "card_preview_s": int, "slips": int},
    **{"plan_changes": int, "looks_during_delay": bool, "tutorial_required": bool},
    **{"exclude_flagged": bool, "fewest_commands": int, "failed_checks_allowed": int},
    **{"operator_wait_s": int, "prepared_lines": list[str], "allows_rating": bool},
    **{"activity": str, "activity_settings": dict[str, Any]},
}
# The fields of a study in which nobody plays, less those that its activity adds.
OF_EVERY_STUDY = (
    *("title", "consent_text", "instructions", "text_format", "debrief"),
    *("exclude_flagged", "failed_checks_allowed"),
)
# Not the codes and return URLs: they are worth money, and belong to one listing on a platform.
RECRUITMENT: Types = {
    **{"platform": str, "id_parameter": str, "places": int | None, "most_at_once": int | None},
    **{"lease_minutes": int, "spending_limit_usd": float | None, "bonus_per_win": Decimal},
    "excluded_studies": list[str],
}
QUESTION: Types = {
    **{"name": str, "moment": str, "kind": str, "text": str, "required": bool},
    **{"needs_assistant": bool, "points": int, "minimum": float | None, "maximum": float | None},
    **{"step": float | None, "low": str, "high": str, "choices": list[str], "rows": list[str]},
    **{"screens_out": list[str], "scale": str, "scoring": str, "reversed": bool},
    **{"reversed_rows": list[int], "correct": list[str]},
}
_ALWAYS_WRITTEN = {"points", "low", "high", "choices", "screens_out"}
_ASSISTANT: Types = {"title": str, "name": str, "added_delay_s": float, "options": dict[str, Any]}
_FILE: Types = DESIGN | {
    **{"format": str, "version": int, "recruitment": dict[str, Any]},
    **{"assistants": list[dict[str, Any]], "questions": list[dict[str, Any]]},
    "pictures": dict[str, bytes],  # in Base64, by the address that the texts give them
}


def values_of(row: models.Model, names: Types) -> dict[str, Any]:
    return {name: getattr(row, name) for name in names}


def design_of(study: Study) -> dict[str, Any]:
    """All that opening freezes."""
    named = [] if study.other_activity else study.assistants.all()  # an activity makes its own
    return {
        "format": FORMAT,
        "version": VERSION,
        **values_of(study, DESIGN),
        "assistants": [values_of(assistant, _ASSISTANT) for assistant in named],
        "questions": [_settings_of(question) for question in study.questions.all()],
    }


def _settings_of(question: Question) -> dict[str, Any]:
    """Without the settings of other kinds, but for those that the first version always wrote."""
    unused = unused_settings(question.kind).keys() - _ALWAYS_WRITTEN
    return {name: getattr(question, name) for name in QUESTION if name not in unused}


def frozen_form(study: Study) -> str:
    """The design, with everything that it takes from defaults and data files spelled out."""
    frozen = {
        "design": design_of(study),
        "delays_add_up": True,  # the minimum and the added one, which once overlapped
        "assistant_settings": [a.settings_in(study) for a in study.assistants.all()],
        "interpreter_settings": study.interpreter_settings(),
        "judge_settings": study.judge_settings(),
        "tasks": {id: study.task(id) for id in study.tasks},
        "staged": {id: study.staged_in(study.task(id)) for id in study.tasks if study.is_staged},
        "tutorials": {world: study.tutorial(world) for world in study.worlds},
    }
    return msgspec.json.encode(frozen).decode()


def write(study: Study) -> bytes:
    set_up = design_of(study) | {"recruitment": values_of(study, RECRUITMENT)}
    if pictures := texts.pictures_of(study):
        set_up["pictures"] = {one.get_absolute_url(): bytes(one.data) for one in pictures}
    return msgspec.json.format(msgspec.json.encode(set_up)) + b"\n"


def read(data: bytes, owner: User) -> tuple[Study, list[Assistant], list[Question]]:
    """A study and its parts, checked as the form would check them, and not yet saved.

    Its pictures are stored once all else is right.
    """
    fields = _typed(_parse(data), _FILE)
    for name, most in _LONGEST_LISTS.items():
        if len(fields.get(name, ())) > most:
            raise BadInputError(f"{name}: A study has up to {most} {name}.")
    with _within("recruitment"):
        recruitment = _typed(fields.get("recruitment", {}), RECRUITMENT)
    design = {name: value for name, value in fields.items() if name in DESIGN}
    study = Study(owner=owner, **_DEFAULTS[fields["version"]] | design, **recruitment)
    pictures = [_picture(study, *given) for given in fields.get("pictures", {}).items()]
    with _within("activity"):
        _check_activity(study, fields)
    _clean(study)
    # One too many is enough to be refused for.
    given = fields.get("assistants", [])[: checks.MOST_ASSISTANTS + 1]
    assistants = _rows(Assistant, _ASSISTANT, given)
    questions = _rows(Question, QUESTION, fields.get("questions", []))
    if study.activity == PLAY:
        checks.check_assistants(assistants)
    checks.check_questions(questions)
    # Before any other check of a model, since checking a class imports it.
    checks.check_allowed(assistants, admin=owner.is_superuser)
    for assistant in assistants:
        with _within(f"assistant {assistant}"):
            registry.check(assistant.settings(), admin=owner.is_superuser)
    _check_study(study)
    names = [picture.name for picture in pictures]
    for name, fault in consistency.faults(study, assistants, questions, names).items():
        raise BadInputError(fault if name == NON_FIELD_ERRORS else f"{name}: {fault}")
    for picture in pictures:
        picture.store()
    return study, assistants, questions


def _check_activity(study: Study, fields: dict[str, Any]) -> None:
    """Its settings are filled in and checked by the form's own fields."""
    if study.activity not in (known := [PLAY, *activities()]):
        raise BadInputError(f"Choose from: {', '.join(known)}.")
    if (activity := study.other_activity) is None:
        if study.activity_settings:
            raise BadInputError("A study in which people play has no activity_settings.")
        return
    if fields.get("tasks") or fields.get("assistants"):
        raise BadInputError("Only a study in which people play has tasks and assistants.")
    for name in activity.defaults.keys() - fields.keys():
        setattr(study, name, activity.defaults[name])
    own = activity.fields(study.owner)
    given = _typed(study.activity_settings, {n: type(f.initial) for n, f in own.items()})
    study.activity_settings = {}
    for name, field in own.items():
        try:
            study.activity_settings[name] = field.clean(given.get(name, field.initial))
        except ValidationError as error:
            raise BadInputError(f"{name}: {error.messages[0]}") from None
    type(activity)(study).check(study.owner)


def _picture(study: Study, address: str, data: bytes) -> Picture:
    """The picture, with the study's texts changed to give it the address that it has here."""
    with _within(f"picture {address[:80]}"):
        picture = Picture.checked(data, study.owner)
    for name, text in study.markdown_texts.items():
        setattr(study, name, text.replace(f"]({address}", f"]({picture.get_absolute_url()}"))
    return picture


def _parse(data: bytes) -> dict[str, Any]:
    largest = LARGEST_FILE if b'"pictures"' in data else LARGEST_WITHOUT_PICTURES
    if len(data) > largest:
        raise BadInputError(f"A set-up file like this has at most {largest:,} bytes.")
    try:
        parsed = json.loads(data, object_pairs_hook=_object, parse_constant=_no_constant)
    except BadInputError:
        raise  # a ValueError too, but about JSON that is valid
    except (ValueError, RecursionError) as error:
        raise BadInputError(f"The file is not JSON: {error}") from None
    if not isinstance(parsed, dict) or parsed.get("format") != FORMAT:
        raise BadInputError(f'The file is no study\'s set-up: it lacks "format": "{FORMAT}".')
    if (version := parsed.get("version")) not in list(_DEFAULTS):
        raise BadInputError(f"The file has version {version!r}, and we read 1 to {VERSION}.")
    return parsed


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for key, value in pairs:
        texts = [key, *(value if isinstance(value, list) else [value])]
        if any(isinstance(text, str) and storable(text) != text for text in texts):
            raise BadInputError(f"{key!a} holds a character that cannot be stored.")
        if key in found:
            raise BadInputError(f"The file gives {key} twice.")
        found[key] = value
    return found


def _no_constant(name: str) -> None:
    raise BadInputError(f"The file holds {name}, which is not a number.")


def _typed(given: dict[str, Any], types: Types) -> dict[str, Any]:
    if unknown := sorted(given.keys() - types.keys()):
        raise BadInputError(f"There is no field {unknown[0]!r}. Choose from: {', '.join(types)}.")
    typed = {}
    for name, value in given.items():
        with _within(name):
            typed[name] = msgspec.convert(value, types[name])
    return typed


def _rows(model: type[Any], types: Types, given: list[dict[str, Any]]) -> list[Any]:
    rows = []
    for number, fields in enumerate(given, start=1):
        with _within(f"{model.__name__.lower()} {number}"):
            rows.append(model(**_typed(fields, types)))
            _clean(rows[-1])
    return rows


def _clean(row: models.Model) -> None:
    # Django holds a long text to its limit only in forms.
    for text in row._meta.fields:
        most = isinstance(text, models.TextField) and text.max_length
        if most and len(getattr(row, text.name)) > most:
            raise BadInputError(f"{text.name}: It has up to {most:,} characters.")
    try:
        unchecked = ["study", "slug", *["tasks"] * (getattr(row, "activity", PLAY) != PLAY)]
        row.full_clean(exclude=unchecked, validate_unique=False, validate_constraints=False)
    except ValidationError as error:
        field, problems = next(iter(error.message_dict.items()))
        where = "" if field == NON_FIELD_ERRORS else f"{field}: "
        raise BadInputError(where + problems[0]) from None


def _check_study(study: Study) -> None:
    if study.platform not in PLATFORMS:
        raise BadInputError(f"platform: Choose from: {', '.join(PLATFORMS)}.")
    study.id_parameter = study.id_parameter or PLATFORMS[study.platform].id_parameter
    with _within("tasks"):
        if twice := checks.repeated(study.tasks):
            raise BadInputError(f"{twice} is given twice.")
        if study.tasks:
            checks.check_time_limit(study.tasks, study.tick_seconds, study.time_limit_s)
    with _within("prepared_lines"):
        checks.check_prepared_lines(study.prepared_lines)
    with _within("excluded_studies"):
        checks.check_excluded_studies(study.excluded_studies, study.owner)
    with _within("judges"):
        checks.check_judges(study.judges, admin=study.owner.is_superuser)
    with _within("interpreter"):
        profiles.check_interpreter(study.interpreter, admin=study.owner.is_superuser)


@contextmanager
def _within(where: str) -> Iterator[None]:
    try:
        yield
    except (BadInputError, msgspec.ValidationError) as error:
        raise BadInputError(f"{where}: {error}") from None
