"""From the name of a user, an interpreter or a judge to its model's settings, checked."""

from collections.abc import Iterable, Sequence

from simulators.bench.conditions import check_name
from simulators.core.errors import BadInputError
from simulators.core.settings import ModelSettings
from simulators.language.grammar import GRAMMAR
from simulators.providers import registry
from simulators.providers.preflight import preflight
from simulators.scoring import model_judge, rule_judge
from studies.runs.models import ModelProfile

MOST_JUDGES = 5


def settings_of(
    names: Iterable[str], given: Sequence[ModelSettings] = (), *, admin: bool = True
) -> tuple[ModelSettings, ...]:
    """Of those names that are models: as `given`, or else by an admin's profile, or else plain.

    It raises for a model that could not be made, and calls none. A profile is an admin's leave.
    """
    wanted = sorted({name for name in names if registry.is_model(name)})
    if not wanted:
        return ()
    known = {p.name: p.settings for p in ModelProfile.objects.filter(name__in=wanted)}
    known |= {settings.name: settings for settings in given}
    found = tuple(known.get(name, ModelSettings(name)) for name in wanted)
    for settings in found:
        try:
            registry.check(settings, admin=admin or settings.name in known)
        except BadInputError as error:
            raise BadInputError(f"{settings.name}: {error}") from error
    return found


def check_judges(judges: Sequence[str], *, admin: bool = False) -> None:
    check_judge_names(judges)
    settings_of(judges, admin=admin)


def check_judge_names(judges: Sequence[str]) -> None:
    if not 1 <= len(set(judges)) <= MOST_JUDGES:
        raise BadInputError(f"Name from 1 to {MOST_JUDGES} judges.")
    for judge in judges:
        check_name("judge", judge, rule_judge.NAME)


def check_interpreter(name: str, *, admin: bool = False) -> None:
    check_name("interpreter", name, GRAMMAR)
    settings_of([name], admin=admin)


def preflight_judges(models: Iterable[ModelSettings]) -> list[str]:
    """One small call of each. A wrong key or model is raised, and lesser troubles are returned."""
    tested = (preflight(settings, schema=model_judge.SCHEMA) for settings in models)
    return [each.trouble for each in tested if each.trouble]
