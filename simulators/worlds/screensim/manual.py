"""A short manual of the app, for an assistant. It is the same for every task."""

from functools import lru_cache

from simulators.worlds.screensim.app import App, Row, Screen

_HEADING = (
    "The pages, each indented under the one that leads to it, with their controls. A name that "
    "ends in > opens a list of choices, and one that ends in ! cannot be undone."
)


@lru_cache(maxsize=8)
def manual(app: App) -> str:
    lines = [_HEADING]
    first_with: dict[str, str] = {}
    for screen in app.screens.values():
        if screen.way and _is_pick(screen.way[-1]):
            continue
        controls = ", ".join(_controls(screen))
        twin = first_with.setdefault(controls, screen.name)
        told = f"like {twin}" if controls and twin != screen.name else controls
        label = screen.way[-1].label if screen.way else screen.name
        lines.append(f"{' ' * len(screen.way)}{label}{f': {told}' if told else ''}")
    return "\n".join(lines)


def _is_pick(row: Row) -> bool:
    return bool(row.shows and row.shows.kind == "choice" and row.shows.screen is row.leads_to)


def _controls(screen: Screen) -> list[str]:
    controls = []
    for row in screen.rows:
        if _is_pick(row):
            controls.append(f"{row.label}>")
        elif row.setting and row.kind == "choice":
            controls.append("/".join(row.setting.values))
        elif row.setting:
            controls.append(f"{row.label}{'!' if row.kind == 'action' else ''}")
    return list(dict.fromkeys(controls))
