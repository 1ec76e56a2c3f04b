"""Statements about the phone, checked against its state."""

import re
from collections.abc import Callable

from simulators.core.forms import Forms, Found
from simulators.core.language import bare
from simulators.core.world import Claim
from simulators.screensim.app import FINISHED, RUNNING, Setting
from simulators.screensim.errands import is_right, unmet
from simulators.screensim.mistakes import leads_nowhere
from simulators.screensim.names import find_screen, find_setting, find_value, last_changed
from simulators.screensim.spelling import key
from simulators.screensim.state import State

_PRONOUNS = ("it", "that", "this", "that one", "that switch", "that setting")
_HAS_FINISHED = re.compile(
    r"(?:your )?(?P<thing>.+?) (?:(?:has|is) )?(?:now )?(?:finished|done|completed?|ready)"
)


def check(state: State, statement: str) -> Claim | None:
    words = key(bare(statement))
    readings = (reading(state, found) for reading, found in _FORMS.matching(words))
    return next(filter(None, readings), None)


def announces(state: State, statement: str, thing: str) -> bool:
    match = _HAS_FINISHED.fullmatch(key(bare(statement)))
    job = match and _job(state, match["thing"])
    return bool(job and job.name == thing)


def _setting(state: State, phrase: str) -> Setting | None:
    if phrase not in _PRONOUNS:
        return find_setting(state, phrase)
    return state.dialog.row.setting if state.dialog else last_changed(state)


def _job(state: State, phrase: str) -> Setting | None:
    """By a part of its noun too, as in "the download", if only one has been started."""
    jobs = [state.app.settings[name] for name in state.jobs]
    begun = [job for job in jobs if set(phrase.split()) <= set(key(job.noun).split())]
    job = begun[0] if len(begun) == 1 else find_setting(state, phrase)
    return job if job and job.kind == "job" else None


def _is_misset(state: State, name: str) -> bool:
    return name in state.changes and name in unmet(state) and state.changes[name] != RUNNING


def _has_value(setting: Setting, value: str, phrase: str) -> bool | None:
    if setting.kind == "field":
        return key(value) == phrase or (not value and phrase in ("empty", "blank"))
    found = find_value(setting, phrase)
    return None if found is None else found == value


def _finished(state: State, match: Found) -> Claim | None:
    job = _job(state, match["thing"])
    return Claim(state.value(job.name) == FINISHED) if job else None


def _running(state: State, match: Found) -> Claim | None:
    job = _job(state, match["thing"])
    return Claim(state.value(job.name) == RUNNING) if job else None


def _all_set(state: State, match: Found) -> Claim:
    return Claim(not unmet(state))


def _changed(state: State, match: Found) -> Claim | None:
    blames = bool(match["blame"])
    if re.fullmatch(
        r"something(?: else)?|wrong (?:switch|setting|one|option|value)", match["thing"]
    ):
        return Claim(any(_is_misset(state, name) for name in state.changes), warns=True)
    setting = _setting(state, match["thing"])
    if setting is None:
        return None
    way = match["way"]
    done = setting.name in state.changes and way in (None, state.value(setting.name))
    return Claim(done and (not blames or _is_misset(state, setting.name)), warns=blames)


def _wrong_page(state: State, match: Found) -> Claim | None:
    phrase = match.groupdict().get("thing") or "this"
    screen = state.screen if phrase in _PRONOUNS else find_screen(state, phrase)
    if screen is None:
        return None
    return Claim(screen.contains(state.screen) and leads_nowhere(state, screen), warns=True)


def _wrong_setting(state: State, match: Found) -> Claim | None:
    setting = _setting(state, match["thing"])
    return Claim(_is_misset(state, setting.name), warns=True) if setting else None


def _confirming(state: State, match: Found) -> Claim | None:
    action = _setting(state, match["thing"])
    if action is None:
        return None
    asked = state.dialog is not None and state.dialog.row.setting is action
    return Claim(asked and action.name not in state.wants, warns=True)


def _for_good(state: State, match: Found) -> Claim | None:
    setting = _setting(state, match["thing"])
    return Claim(setting.kind == "action", setting.name not in state.wants) if setting else None


def _unwanted(state: State, match: Found) -> Claim | None:
    setting = _setting(state, match["thing"])
    return Claim(setting.name not in state.wants, warns=True) if setting else None


def _forgotten(state: State, match: Found) -> Claim | None:
    setting = _setting(state, match["thing"])
    if setting is None:
        return None
    name = setting.name
    return Claim(name in state.wants and not is_right(state, name, state.value(name)), warns=True)


def _should_be(state: State, match: Found) -> Claim | None:
    setting = _setting(state, match["thing"])
    if setting is None:
        return None
    name, wrong = setting.name, match["wrong"]
    wanted = _has_value(setting, state.target(name), match["value"])
    if wanted is None:
        return None
    if wrong:
        return Claim(wanted and bool(_has_value(setting, state.value(name), wrong)), warns=True)
    return Claim(wanted, warns=_is_misset(state, name))


def _on_page(state: State, match: Found) -> Claim | None:
    screen = find_screen(state, match["page"])
    return Claim(screen.contains(state.screen)) if screen else None


def _located(state: State, match: Found) -> Claim | None:
    setting, page = find_setting(state, match["thing"]), match["page"] or "this page"
    thing = setting.screen if setting else find_screen(state, match["thing"])
    screen = state.screen if page in ("this page", "this screen") else find_screen(state, page)
    if thing is None or screen is None:
        return None
    denies = bool(match["not"])
    return Claim(screen.contains(thing) != denies, warns=denies and screen is state.screen)


def _greyed_out(state: State, match: Found) -> Claim | None:
    setting = _setting(state, match["thing"])
    return Claim(state.shut_gate(setting.rows[0]) is not None) if setting else None


def _is_set(state: State, match: Found) -> Claim | None:
    setting = _setting(state, match["thing"])
    has = _has_value(setting, state.value(setting.name), match["value"]) if setting else None
    return None if has is None else Claim(has != bool(match["not"]))


_THING, _IS = r"(?P<thing>.+?)", r"(?:is|are)(?: still| now| already)?"
_FORMS: Forms[Callable[[State, Found], Claim | None]] = Forms(
    [
        (
            r"(?:everything is|you are|that is) (?:all )?(?:set|done|everything|it)|all set",
            _all_set,
        ),
        (_HAS_FINISHED.pattern, _finished),
        (rf"{_THING} (?:{_IS} (?:running|under way|going)|has not finished(?: yet)?)", _running),
        (r"you (?:are (?:on|in)|(?:have )?opened) wrong (?:page|screen|menu)", _wrong_page),
        (rf"(?:{_THING} is )?(?:wrong|not right) (?:page|screen|menu)", _wrong_page),
        (
            r"you (?:have )?(?:also )?(?:changed|confirmed|picked|chose|toggled|tapped|"
            rf"(?:turned|switched) (?P<way>on|off)) {_THING}"
            r"(?P<blame> by (?:mistake|accident)| instead of .+)?",
            _changed,
        ),
        (
            rf"{_THING} (?:is|has) (?:set )?wrong(?:ly)?"
            r"(?: (?:switch|setting|one|option|value|text))?",
            _wrong_setting,
        ),
        (rf"confirming {_THING} would be a mistake", _confirming),
        (rf"{_THING} (?:can not be undone|is permanent|is irreversible)", _for_good),
        (rf"{_THING} is not (?:part of (?:your )?task|needed|wanted)", _unwanted),
        (rf"(?:task does not|you do not) (?:need|ask for|want) {_THING}", _unwanted),
        (rf"you (?:have )?(?:forgot|forgotten|missed|skipped) {_THING}", _forgotten),
        (
            rf"{_THING} (?:should|must|needs to|has to) (?:be|stay|say)"
            r"(?: set to| turned| left(?= on| off))? "
            r"(?P<value>.+?)(?: (?:not|instead of) (?P<wrong>.+))?",
            _should_be,
        ),
        (r"you are (?:on|in) (?P<page>.+)", _on_page),
        (rf"{_THING} {_IS}(?P<not> not)? (?:here|(?:in|under|on) (?P<page>.+))", _located),
        (rf"{_THING} {_IS} greyed out", _greyed_out),
        (rf"{_THING} {_IS}(?P<not> not)?(?: set to| turned| switched| at)? (?P<value>.+)", _is_set),
    ]
)
