"""The grammar of commands: everyday words to a gesture."""

import re
from collections.abc import Callable

from simulators.core.errors import NotUnderstoodError, RefusedError
from simulators.core.forms import Forms, Found
from simulators.core.language import bare, listed, number
from simulators.core.world import DONE, WAIT, Command
from simulators.screensim.app import OFF, ON, Row
from simulators.screensim.names import find_screen, find_value, last_changed
from simulators.screensim.resolve import find_row
from simulators.screensim.rules import BACK, BACKSPACE, CLEAR, RETURN, flip, objection
from simulators.screensim.spelling import key, readings
from simulators.screensim.state import State

_QUOTED = re.compile(r"[\"\u201c](.*)[\"\u201d]|^'(.*)'\.?$", re.S)
_TYPES = re.compile(r"\b(?:type|enter|write)(?: in)?\s(.+)", re.I | re.S)
_SEARCHES = re.compile(r"\bsearch(?: for)?\s(.+)", re.I | re.S)
_SETS_TEXT = re.compile(r"\b(?:set|change|rename)\s(.+?)\sto\s(.+)", re.I | re.S)
_INTO_FIELD = re.compile(r"\s(?:in|into) the [\w ]*(?:field|box)\.?$", re.I)


def read(state: State, text: str) -> Command:
    command = _with_text(state, text) or _gesture(state, key(bare(text)))
    if reason := objection(state, command):
        raise RefusedError(reason)
    return command


def _with_text(state: State, text: str) -> Command | None:
    """Read from the words as they were given, since capitals and punctuation count."""
    verb = bare(text).partition(" ")[0]
    if verb in ("type", "enter", "write") and (form := _TYPES.search(text)):
        return Command("type", "", _literal(form[1]))
    if verb == "search" and (form := _SEARCHES.search(text)):
        box = next((row for row in state.shown.rows if row.kind in ("search", "query")), None)
        if box is None:
            raise RefusedError("The search box is at the top of the first page.")
        return Command("set", box.label, _literal(form[1]))
    if verb in ("set", "change", "rename") and (form := _SETS_TEXT.search(text)):
        for row in state.shown.rows:
            if row.kind == "field" and key(row.label) in readings(key(form[1])):
                return Command("set", row.label, _literal(form[2]).strip())
    return None


def _literal(words: str) -> str:
    if quoted := _QUOTED.search(words):
        return quoted[1] or quoted[2] or ""
    return _INTO_FIELD.sub("", words.strip()).removesuffix(".")


def _gesture(state: State, words: str) -> Command:
    if command := _button(state, words):
        return command
    for command, _ in _PLAIN.matching(words):
        return command
    for reading, found in _FORMS.matching(words):
        return reading(state, found)
    raise NotUnderstoodError("Try words such as “select General”, “scroll down” or “go back”.")


def _button(state: State, words: str) -> Command | None:
    if not (dialog := state.dialog):
        return None
    said = readings(re.sub(rf"^{_TAP} ", "", words))
    for label in dialog.buttons:
        if key(label) in said:
            return Command("tap", label)
    if re.fullmatch(r"confirm(?: it| that)?|yes", said[0]):
        return Command("tap", dialog.buttons[-1])
    if re.fullmatch(r"(?:cancel|dismiss|close)(?: it| that| this)?|no|(?:go )?back", said[0]):
        return Command("tap", dialog.buttons[0])
    return None


def _row(state: State, phrase: str, kinds: tuple[str, ...] = ()) -> Row:
    """A pronoun stands for what was changed last."""
    setting = last_changed(state) if phrase in ("it", "that", "this") else None
    return find_row(state, key(setting.name) if setting else phrase, kinds)


def _tap(state: State, match: Found) -> Command:
    row = _row(state, match["row"])
    if row.kind == "switch" and row.setting:
        return flip(row, OFF if state.value(row.setting.name) == ON else ON)
    return Command("tap", row.label)


def _turn(state: State, match: Found) -> Command:
    value = ON if match["way"] in ("on", "enable", "allow") else OFF
    return _give(state, _row(state, match["row"], ("switch",)), value)


def _set(state: State, match: Found) -> Command:
    """A label may hold a "to" of its own, so every place for the value to begin is tried."""
    words, refusals = match["rest"], []
    for joint in reversed(list(re.finditer(r" (?:back )?to ", words))):
        phrase, value = words[: joint.start()], words[joint.end() :]
        try:
            choices = (r for r in state.shown.rows if r.kind == "choice" and r.setting)
            named = (r for r in choices if r.setting and _is_called(r, phrase))
            return _give(state, next(named, None) or _row(state, phrase, ("slider",)), value)
        except RefusedError as refusal:
            refusals.append(refusal)
    raise refusals[0]


def _is_called(choice: Row, phrase: str) -> bool:
    assert choice.setting
    return phrase == "it" or set(readings(phrase)[-1].split()) <= set(
        key(choice.setting.name).split()
    )


def _give(state: State, row: Row, phrase: str) -> Command:
    setting = row.setting
    if row.leads_to:
        raise RefusedError(f"Open {row.label} first.")
    if setting is None or row.kind not in ("switch", "choice", "slider"):
        raise RefusedError(f"{row.label} cannot be set that way. Select it instead.")
    value = find_value(setting, phrase)
    if value is None:
        raise RefusedError(f"{setting.name} can be {listed(setting.values, 'or')}.")
    if row.kind == "switch":
        return flip(row, value)
    return Command("tap", value) if row.kind == "choice" else Command("set", row.label, value)


def _nudge(state: State, match: Found) -> Command:
    row = _row(state, match["row"], ("slider",))
    if row.kind != "slider" or row.setting is None:
        raise RefusedError(f"{row.label} is not a slider.")
    values = row.setting.values
    step = 1 if match["way"] in ("increase", "raise", "up") else -1
    index = values.index(state.value(row.setting.name)) + step
    if index not in range(len(values)):
        raise RefusedError(f"{row.label} goes no further.")
    return Command("set", row.label, values[index])


def _scroll(state: State, match: Found) -> Command:
    way, amount = match["way"] or "down", match["amount"] or ""
    if match["verb"] == "swipe":
        way = "up" if way == "down" else "down"
    if amount in ("to top", "to bottom", "to end", "all way"):
        return Command("scroll", "", f"{_ENDS.get(amount, way)} 99")
    if target := match["row"]:
        row = find_row(state, target)
        if side := state.side_of(row):
            return Command("scroll", row.label, side)
        raise RefusedError(f"{row.label} is on the screen already.")
    rows = 3 if amount in ("a bit", "a little") else number(amount.partition(" ")[0])
    if amount.endswith(("row", "rows")) and not rows:
        raise RefusedError("Say how many rows to scroll, from 1.")
    return Command("scroll", "", f"{way} {min(rows, 99)}" if rows else way)


def _back_to(state: State, match: Found) -> Command:
    """One step, and only if it is a step towards that page."""
    screen = find_screen(state, match["page"])
    if screen is None:
        raise NotUnderstoodError("There is no page of that name.")
    earlier = [page.name for page in state.screen.path[:-1]]
    if screen is state.screen:
        raise RefusedError(f"This is {screen.name} already.")
    if screen.name not in earlier:
        raise RefusedError(f"{screen.name} is not on the way back.")
    return BACK


_ENDS = {"to top": "up", "to bottom": "down", "to end": "down"}
_TAP = r"(?:select|tap|click|press|hit|touch|choose|pick|open|toggle|flip|go (?:to|into))(?: on)?"
_PLAIN: Forms[Command] = Forms(
    [
        (r"wait(?: a (?:moment|bit|second)| for (?:it|.+ to finish))?|hold on", WAIT),
        (rf"(?:(?:say|{_TAP}) )?(?:i am )?(?:done|finished)(?: button)?|finish", DONE),
        (rf"(?:(?:go|head|navigate|swipe|{_TAP}) )?back(?: out| arrow| button| a page)?", BACK),
        (r"(?:leave|close|exit) this (?:page|screen)", BACK),
        (
            rf"(?:{_TAP} )?(?:backspace|delete key)|delete (?:a|last) (?:letter|character)",
            BACKSPACE,
        ),
        (r"(?:clear|delete|erase) (?:text|field|box)|clear(?: it| search)?", CLEAR),
        (rf"(?:{_TAP} )?(?:return|enter)(?: key)?|(?:close|hide|dismiss) keyboard", RETURN),
    ]
)
_FORMS: Forms[Callable[[State, Found], Command]] = Forms(
    [
        (r"(?:(?:go|head|navigate) back|back|return) to (?P<page>.+)", _back_to),
        (
            r"(?P<verb>scroll|swipe|keep scrolling)(?: back)?(?: (?P<way>up|down))?(?:"
            r" (?P<amount>to top|to bottom|to end|all way|a bit|a little|more|further|\w+ rows?)"
            r"| (?:to find|to|until you see) (?P<row>.+))?",
            _scroll,
        ),
        (r"(?:turn|switch|toggle|flip)(?: back)? (?P<way>on|off) (?P<row>.+)", _turn),
        (r"(?:turn|switch|toggle|flip) (?P<row>.+?)(?: back)? (?P<way>on|off)", _turn),
        (r"(?P<way>enable|disable) (?P<row>.+)", _turn),
        (r"(?:set|change|put|drag|slide|move|switch|turn) (?P<rest>.+ to .+)", _set),
        (r"(?:turn )?(?P<way>increase|raise|up|decrease|lower|down) (?P<row>.+)", _nudge),
        (r"turn (?P<row>.+) (?P<way>up|down)", _nudge),
        (rf"{_TAP} (?P<row>.+)", _tap),
    ]
)
