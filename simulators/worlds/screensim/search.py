"""Search, and its page, which is made anew for each query. Logs rely on the order of results."""

import re
from difflib import get_close_matches
from functools import cached_property, lru_cache

import msgspec

from simulators.worlds.screensim.app import App, Group, Row, Screen
from simulators.worlds.screensim.setup import SearchWords
from simulators.worlds.screensim.spelling import key

MOST_RESULTS = 20
# What a word of the query scores, by where it is found.
_IN_NAME, _IN_KEYWORDS, _IN_PATH = 4, 3, 1
_TYPO_LIKENESS = 0.8
_ENDING = re.compile(r"(?<=\w{3})(?:ies|ing|e?s|ed|y|e)$")


class Index:
    """Every page and setting, with the words that find it."""

    def __init__(self, app: App, words: SearchWords | None) -> None:
        self._app, self._words = app, words
        self.places: dict[str, tuple[Screen, Row | None]] = {
            name: (setting.screen, setting.rows[0]) for name, setting in app.settings.items()
        }
        self.places |= {
            name: (screen, None)
            for name, screen in app.screens.items()
            if screen.way and not screen.is_search
        }

    def find(self, query: str) -> list[str]:
        """Return the names that match the query, then those that are related to it."""
        wanted = key(query).split()
        if not wanted:
            return []
        named = [n for n in self.places if all(f" {word}" in f" {key(n)}" for word in wanted)]
        named.sort(key=lambda name: (not key(name).startswith(wanted[0]), len(name)))
        return list(dict.fromkeys([*named, *self._related(wanted)]))

    def _related(self, wanted: list[str]) -> list[str]:
        """The names that fit most words of the query, by keyword, choice or enclosing page too."""
        if self._words is None:
            return []
        ignored = self._words.ignored.split()
        needed = [self._spelled(word) for word in wanted if word not in ignored]
        optional = [word for word in wanted if word in ignored]
        fits = {}
        for name, scores in self._scores.items():
            found = [_score(scores, word) for word in needed]
            if max(found, default=0) > _IN_PATH:
                bonus = sum(scores.get(word, 0) for word in optional) / 2
                fits[name] = (sum(map(bool, found)), sum(found) + bonus, -len(name))
        most = max((fit[0] for fit in fits.values()), default=0)
        best = [name for name, fit in fits.items() if fit[0] == most]
        return sorted(best, key=fits.__getitem__, reverse=True)

    def _spelled(self, word: str) -> str:
        """The word's stem, or that of the known word for which it is a typo."""
        stem = _ENDING.sub("", word)
        if any(known.startswith(stem) for known in self._known):
            return stem
        alike = get_close_matches(word, self._known, n=1, cutoff=_TYPO_LIKENESS)
        return _ENDING.sub("", alike[0]) if alike else word

    @cached_property
    def _known(self) -> list[str]:
        return sorted({word for scores in self._scores.values() for word in scores})

    @cached_property
    def _scores(self) -> dict[str, dict[str, int]]:
        keywords = self._words.keywords if self._words else {}
        found = {}
        for name, (screen, _) in self.places.items():
            setting = self._app.settings.get(name)
            choices = setting.values if setting and setting.kind == "choice" else ()
            texts = {
                _IN_PATH: [
                    f"{page.name} {keywords.get(page.name, '')}" for page in screen.path[1:]
                ],
                _IN_KEYWORDS: [keywords.get(name, ""), *choices],
                _IN_NAME: [name],
            }
            found[name] = {
                word: score for score in texts for word in key(" ".join(texts[score])).split()
            }
        return found


def _score(scores: dict[str, int], stem: str) -> int:
    return max((score for word, score in scores.items() if word.startswith(stem)), default=0)


@lru_cache(maxsize=8)
def index_of(app: App, words: bytes) -> Index:
    """Build the index from JSON, which is the cache key: every task carries the same words."""
    return Index(app, msgspec.json.decode(words, type=SearchWords | None))


@lru_cache(maxsize=512)
def results_page(index: Index, blank: Screen, query: str) -> Screen:
    page = Screen(blank.name, blank.way)
    page.rows.append(Row("query", blank.name, page, 0))
    for name in index.find(query)[:MOST_RESULTS]:
        screen, row = index.places[name]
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
