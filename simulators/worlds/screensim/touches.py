"""Where a gesture lands on the glass, for the mark in the assistant's frames.

view.css puts the back button, the keys and the buttons of a dialog at these places.
"""

from simulators.core.world import Command
from simulators.worlds.screensim.geometry import SLIDER_ENDS, TOP, WIDTH
from simulators.worlds.screensim.state import State

Points = tuple[tuple[int, int], ...]
_MIDDLE = WIDTH // 2
_ACCESSORY_X = 340
_FIXED: dict[str, Points] = {
    "back": ((38, 80),),
    "type": ((_MIDDLE, 660),),
    "backspace": ((372, 714),),
    "return": ((352, 768),),
    "up": ((300, 260), (300, 480)),
    "down": ((300, 480), (300, 260)),
}
_SHEET_BUTTONS_Y, _ALERT_BUTTONS_Y = (814, 754), 500


def landing(state: State, command: Command) -> Points:
    """Return where a command touches, before it is applied. `done` and waiting touch nothing."""
    if dialog := state.dialog:
        if command.verb != "tap":
            return ()
        index, count = dialog.buttons.index(command.target), len(dialog.buttons)
        if dialog.is_sheet:
            return ((_MIDDLE, _SHEET_BUTTONS_Y[index]),)
        return ((_MIDDLE + 69 * (2 * index + 1 - count), _ALERT_BUTTONS_Y),)
    if command.verb == "scroll":
        return _FIXED[command.detail.split()[0]]
    row = state.typing if command.verb == "clear" else state.shown.row(command.target)
    if row is None or state.side_of(row):
        return _FIXED.get(command.verb, ())
    page = state.page
    block = page.rows[row.index]
    top = TOP + block.y - page.stops[state.position]
    if row.kind == "slider" and row.setting:
        values, (left, right) = row.setting.values, SLIDER_ENDS
        x = left + (right - left) * values.index(command.detail) // (len(values) - 1)
        return ((x, top + block.height - 26),)
    x = 358 if command.verb == "clear" else _ACCESSORY_X if row.kind == "switch" else 280
    return ((x, top + block.height // 2),)
