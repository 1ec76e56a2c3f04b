"""Statements about the phone, checked against its state."""

from collections.abc import Callable

from msgspec.structs import replace

from simulators.core.meaning import Assert, Predicate, Ref
from simulators.core.protocols import Claim
from simulators.core.recall import as_question
from simulators.worlds.screensim.app import FINISHED, RUNNING, Screen, Setting
from simulators.worlds.screensim.errands import is_right, unmet
from simulators.worlds.screensim.history import past
from simulators.worlds.screensim.mistakes import leads_nowhere
from simulators.worlds.screensim.names import find_screen, find_setting, find_value, setting_with
from simulators.worlds.screensim.spelling import key
from simulators.worlds.screensim.state import State


def holds(state: State, said: Assert) -> Claim | None:
    test = _TESTS.get(said.predicate)
    true = test(state, said) if test else None
    if true is None:
        return None
    setting = find_setting(state, said.thing)
    is_misset = setting is not None and _is_misset(state, setting.name)
    warns = said.blames
    if said.predicate == "should_be":
        warns = warns or is_misset
    elif said.predicate == "is" and said.value in ("done", "running"):
        warns = False
    elif said.predicate == "at" and said.negated:
        warns = find_screen(state, said.other) is state.screen
    return Claim(true != said.negated, warns)


def announces(state: State, said: Assert, thing: str) -> bool:
    job = _job(state, said.thing)
    is_news = said.predicate == "is" and said.value == "done" and not said.negated
    return is_news and job is not None and job.name == thing


def _job(state: State, ref: Ref | None) -> Setting | None:
    """Return the job meant. Of several that fit "the download", it is the one that was started."""
    begun = [name for name in (ref.names if ref else ()) if name in state.jobs]
    job = state.app.settings[begun[-1]] if begun else find_setting(state, ref)
    return job if job and job.kind == "job" else None


def _is_misset(state: State, name: str) -> bool:
    is_touched = name in state.changes or name in state.slips
    return is_touched and name in unmet(state) and state.value(name) != RUNNING


def _has_value(setting: Setting, value: str, said: str) -> bool | None:
    if setting.kind == "field":
        return key(value) == key(said) or (not value and said == "empty")
    found = find_value(setting, said)
    return None if found is None else found == value


def _is(state: State, said: Assert) -> bool | None:
    if said.value in ("done", "running"):
        job = _job(state, said.thing)
        wanted = FINISHED if said.value == "done" else RUNNING
        return state.value(job.name) == wanted if job else None
    if (setting := find_setting(state, said.thing)) is None:
        return None
    if said.value == "greyed out":
        return state.shut_gate(setting.rows[0]) is not None
    return _has_value(setting, state.value(setting.name), said.value)


def _should_be(state: State, said: Assert) -> bool | None:
    if (setting := find_setting(state, said.thing)) is None:
        return None
    wanted = _has_value(setting, state.target(setting.name), said.value)
    if wanted is None or not said.other:
        return wanted
    return wanted and bool(_has_value(setting, state.value(setting.name), said.other.names[0]))


def _at(state: State, said: Assert) -> bool | None:
    screen = find_screen(state, said.other)
    if said.thing is None:
        return screen.contains(state.screen) if screen else None
    setting = find_setting(state, said.thing)
    thing = setting.screen if setting else find_screen(state, said.thing)
    return screen.contains(thing) if thing and screen else None


def _is_astray(state: State, screen: Screen) -> bool:
    return screen.contains(state.screen) and leads_nowhere(state, screen)


def _is_a_mistake(state: State, setting: Setting) -> bool:
    is_asked = state.dialog is not None and state.dialog.row.setting is setting
    return _is_misset(state, setting.name) or (is_asked and setting.name not in state.wants)


def _wrong(state: State, said: Assert) -> bool | None:
    """Whether the thing is wrong, as a setting or as the page that has the same name."""
    ref = said.thing
    if ref is None:
        return any(_is_misset(state, name) for name in (*state.changes, *state.slips))
    setting, screen = find_setting(state, ref), find_screen(state, ref)
    if not (setting or screen):
        if (valued := setting_with(state, ref)) is None:
            return None
        return not is_right(state, valued[0].name, valued[1])
    if setting and setting.kind == "action" and ref.sort != "page":
        return setting.name not in state.wants
    is_misset = setting is not None and _is_a_mistake(state, setting)
    return is_misset or (screen is not None and _is_astray(state, screen))


def _is_needed(state: State, ref: Ref | None) -> bool | None:
    if valued := setting_with(state, ref):
        return is_right(state, valued[0].name, valued[1])
    setting, screen = find_setting(state, ref), find_screen(state, ref)
    if not (setting or screen):
        return None
    is_wanted = setting is not None and setting.name in state.wants
    return is_wanted or (screen is not None and not leads_nowhere(state, screen))


def _needed(state: State, said: Assert) -> bool | None:
    needed = _is_needed(state, said.thing)
    return needed and not _is_needed(state, said.other) if said.other else needed


def _confused(state: State, said: Assert) -> bool | None:
    if said.value and said.other:  # two values of one setting, either way round
        swapped = replace(said, value=said.other.names[0], other=Ref((said.value,)))
        return _should_be(state, said) or _should_be(state, swapped)
    first, second = _is_needed(state, said.thing), _is_needed(state, said.other)
    if first is None or second is None:
        return None
    return first != second or any(
        _wrong(state, replace(said, thing=ref)) for ref in (said.thing, said.other)
    )


def _holding(state: State, said: Assert) -> bool | None:
    """Whether it is what the user changed or chose, or the page: "that is Voice Roaming"."""
    if valued := setting_with(state, said.thing):
        return state.value(valued[0].name) == valued[1]
    setting, screen = find_setting(state, said.thing), find_screen(state, said.thing)
    if not (setting or screen):
        return None
    is_asked = state.dialog is not None and state.dialog.row.setting is setting
    is_changed = setting is not None and (setting.name in state.changes or is_asked)
    return is_changed or (screen is not None and screen.contains(state.screen))


def _missing(state: State, said: Assert) -> bool | None:
    setting = find_setting(state, said.thing)
    return setting.name in unmet(state) if setting else None


def _did(state: State, said: Assert) -> bool | None:
    if said.verb in ("select", "set") and (valued := setting_with(state, said.thing)):
        return state.value(valued[0].name) == valued[1]
    found = past(state, replace(as_question(said), place=None))
    return bool(found.deeds) if found else None


_TESTS: dict[Predicate, Callable[[State, Assert], bool | None]] = {
    "is": _is,
    "should_be": _should_be,
    "at": _at,
    "wrong": _wrong,
    "needed": _needed,
    "confused": _confused,
    "holding": _holding,
    "missing": _missing,
    "did": _did,
    "complete": lambda state, _: not unmet(state),
}
