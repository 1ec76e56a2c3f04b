"""What static/screensim/view.js draws. Its types.js describes the fields."""

import msgspec

from simulators.core.world import Json, Mark, Shot
from simulators.worlds.screensim.geometry import TYPED_WIDTH, Block
from simulators.worlds.screensim.state import NEWS_SHOWN_TICKS, State
from simulators.worlds.screensim.wording import outcomes

_PROGRESS_STEPS = 4


def layout(state: State) -> Json:
    chore = state.chore
    says = [want.says for want in outcomes(state)]
    return {"title": chore.title, "story": chore.story, "outcomes": says}


def view(state: State) -> Json:
    """Return the view. `screen` holds just what is on the screen, since frames are cached by it."""
    touch = state.touch and {
        "points": [list(point) for point in state.touch.points],
        "fresh": state.touch.tick >= state.tick,
    }
    return {"tick": state.tick, "screen": _screen(state), "touch": touch}


def shot(view: Json) -> Shot:
    return Shot(None, {"screen": view["screen"]}, msgspec.convert(view["touch"], Mark | None))


def _screen(state: State) -> Json:
    page, position, dialog, type = state.page, state.position, state.dialog, state.type
    offset = page.stops[position]
    return {
        "look": {look: state.value(setting.name) for look, setting in state.app.looks.items()},
        "type": {"font": type.font, "line": type.line, "smallLine": type.small.line},
        "name": state.screen.name,
        "depth": len(state.screen.way),
        "scroll": {
            "offset": offset,
            "position": position,
            "last": page.last_position,
            "share": round(page.room / page.height, 2),
        },
        "cards": [[y, h] for y, h in page.cards if y + h > offset and y < offset + page.room + 16],
        "blocks": [_block(state, block) for block in page.blocks if page.shows(block, position)],
        "keyboard": state.typing is not None,
        "dialog": dialog
        and {
            "sheet": dialog.is_sheet,
            "title": dialog.title,
            "text": dialog.text,
            "buttons": list(dialog.buttons),
        },
        "activity": _activity(state),
    }


def _block(state: State, block: Block) -> Json:
    drawn: Json = {"kind": block.kind, "y": block.y, "height": block.height}
    drawn["text"] = "\n".join(block.lines)
    if block.kind == "intro":
        link = state.screen.way[-1]
        return drawn | {"value": state.screen.name, "icon": link.icon, "tint": link.tint}
    if (row := block.row) is None:
        return drawn
    setting, value = row.setting, state.value_on(row)
    overflow = state.type.width(value) / TYPED_WIDTH
    group = next(group for group in row.screen.groups if row in group.rows)
    details = {
        "kind": row.kind,
        "label": row.label,
        "value": value,
        "squeeze": overflow > 1 and round(1 / overflow, 2),
        "on": state.is_on(row),
        "disabled": state.is_greyed_out(row),
        "steps": list(setting.values) if setting and row.kind == "slider" else None,
        "typing": row is state.typing,
        "stacked": block.stacked,
        "last": row is group.rows[-1],
        "icon": row.icon,
        "tint": row.tint,
        "style": row.style,
        "meter": row.meter,
    }
    return drawn | {name: detail for name, detail in details.items() if detail}


def _activity(state: State) -> Json | None:
    """The black pill: fresh news, or else the job that will finish first."""
    left = {name: finishes - state.tick for name, finishes in state.jobs.items()}
    current = [name for name in left if left[name] > -NEWS_SHOWN_TICKS]
    if not current:
        return None
    job = state.app.settings[min(current, key=lambda name: (left[name] > 0, abs(left[name])))]
    ticks = state.job_ticks(job.name)
    done = _PROGRESS_STEPS * max(0, ticks - left[job.name]) // ticks
    share = min(1, done / _PROGRESS_STEPS)
    return {"text": job.noun.capitalize(), "icon": job.rows[0].icon, "share": share}
