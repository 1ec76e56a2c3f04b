"""The search page, which is made anew for each query."""

from functools import lru_cache

from simulators.screensim.app import App, Group, Row, Screen
from simulators.screensim.spelling import key

MOST_RESULTS = 20


@lru_cache(maxsize=512)
def results_page(app: App, blank: Screen, query: str) -> Screen:
    page = Screen(blank.name, blank.way)
    page.rows.append(Row("query", blank.name, page, 0))
    for name, screen, row in _matches(app, query)[:MOST_RESULTS]:
        top = screen.way[0] if screen.way else row
        assert top
        place = screen if row else screen.way[-1].screen
        gates = screen.way[-1].gates if screen.way else ()
        page.rows.append(
            Row(
                "result",
                name,
                page,
                len(page.rows),
                leads_to=screen,
                finds=row,
                value=place.name,
                gates=gates,
                icon=top.icon,
                tint=top.tint or "grey",
            )
        )
    found = page.rows[1:]
    hint = "Nothing was found." if query.strip() else "Type the name of a setting or a page."
    page.groups.append(Group("", page.rows[:1], "" if found else hint))
    if found:
        page.groups.append(Group("", found, ""))
    return page


def _matches(app: App, query: str) -> list[tuple[str, Screen, Row | None]]:
    """Each word of the query begins a word of the name. Names that begin with it come first."""
    wanted = key(query).split()
    places: dict[str, tuple[Screen, Row | None]] = {
        name: (setting.screen, setting.rows[0]) for name, setting in app.settings.items()
    }
    places |= {
        name: (screen, None)
        for name, screen in app.screens.items()
        if screen.way and not screen.is_search
    }
    names = [
        name for name in places if wanted and all(f" {word}" in f" {key(name)}" for word in wanted)
    ]
    names.sort(key=lambda name: (not key(name).startswith(wanted[0]), len(name)))
    return [(name, *places[name]) for name in names]
