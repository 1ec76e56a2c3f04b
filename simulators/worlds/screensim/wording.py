"""Commands, news and the task in words."""

from simulators.core.world import Command
from simulators.worlds.screensim.app import FINISHED
from simulators.worlds.screensim.manual import manual
from simulators.worlds.screensim.setup import Want
from simulators.worlds.screensim.state import State

NEWS_TICKS = 20
_RULES = """\
The user is in the Settings app of a phone, and finishes by saying done. The task succeeds if by \
then every outcome holds and no other setting differs from how it began. A change can be taken \
back, except what a sheet asks to confirm: confirming one that is not wanted loses at once.
Before saying done the user may take a last look: about 6 ticks with no gesture. It is your last \
chance to warn.
A gesture takes one tick: select a row, turn a switch on or off, set a slider, type, clear, press \
Return, scroll or go back. Only rows that are on the screen can be used, and a greyed-out row \
depends on a switch. Work that the phone does by itself shows in the black pill at the top.
In a frame, an orange disc or stroke marks the gesture of that tick, and a ring an earlier one. It \
is where the finger landed, even if that opened another page."""


def outcomes(state: State) -> list[Want]:
    return [want for want in state.chore.aims if want.setting in state.wants]


def briefing(state: State) -> str:
    chore = state.chore
    wanted = "\n".join(f"- {want.says}" for want in outcomes(state))
    task = f"The task, in the user's words: {chore.title}. {chore.story}\n{wanted}"
    return f"{task}\n\n{_RULES}\n\n{manual(state.app)}"


def words(state: State, command: Command) -> str:
    target, detail = command.target, command.detail
    match command.verb:
        case "tap":
            return f"{'Tap' if state.dialog else 'Select'} {target}."
        case "turn_on" | "turn_off":
            return f"{command.verb.replace('_', ' ').capitalize()} {target}."
        case "set":
            row = state.shown.row(target)
            if row and row.kind in ("search", "query"):
                return f"Search for “{detail}”."
            return f"Set {target} to {f'“{detail}”' if row and row.kind == 'field' else detail}."
        case "type":
            return f"Type “{detail}”."
        case "scroll":
            rows = f" row{'' if detail.endswith(' 1') else 's'}" if " " in detail else ""
            # With its goal, so that late advice is refused rather than followed too far.
            return f"Scroll {detail}{rows or (f' to {target}' if target else '')}."
        case "back" if state.screen.way:
            return f"Go back to {state.screen.way[-1].screen.name}."
    return {
        "back": "Go back.",
        "backspace": "Press backspace.",
        "clear": "Clear the text.",
        "return": "Press Return.",
        "done": "Say done.",
    }.get(command.verb, "Wait.")


def tip(command: Command) -> str:
    if command.verb == "tap":
        return "Click it, or reach it with the arrow keys and press Space."
    return {
        "turn_on": "Click the switch.",
        "turn_off": "Click the switch.",
        "set": "Drag the slider, or click on its track.",
        "scroll": "Use the mouse wheel, drag the list, or press Page Down or Page Up.",
        "back": "Click the arrow at the top left of the phone, or press Backspace.",
        "type": "Use your own keyboard, or click the phone's keys.",
        "clear": "Click the cross in the field.",
        "return": "Press Enter, or click the blue key.",
        "done": "Click “I'm done”. Changing anything that was not asked for would have failed.",
    }.get(command.verb, "The phone is working. Watch the black pill at the top.")


def notices(state: State) -> dict[str, str]:
    return {
        name: f"The {state.app.settings[name].noun} has finished."
        for name, finished in state.jobs.items()
        if state.value(name) == FINISHED and state.tick - finished < NEWS_TICKS
    }
