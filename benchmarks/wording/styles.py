"""The oracle's lines in other words, for `bench --reword benchmarks.wording.styles:STYLE`.

A style is a file in `styles/` that maps sentences, with `{blanks}`, to ways of saying them. The
first row that fits the longest run of sentences is used. `{n:words}` spells a number out, and
`{x:lower}` drops capitals.
"""

import re
from collections.abc import Callable
from functools import cache, partial
from pathlib import Path
from random import Random

import msgspec

FOLDER = Path(__file__).parent / "styles"
_SMALL = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"


class _Blank(str):
    def __format__(self, how: str) -> str:
        if how == "words" and self.isdecimal():
            return _spelt(int(self))
        return self.lower() if how == "lower" else str(self)


def _spelt(number: int) -> str:
    if number < 20:
        return _SMALL.split()[number]
    if number < 100:
        return _TENS.split()[number // 10 - 2] + (f"-{_spelt(number % 10)}" if number % 10 else "")
    rest = f" and {_spelt(number % 100)}" if number % 100 else ""
    return f"{_spelt(number // 100)} hundred{rest}"


@cache
def _rows(path: Path) -> list[tuple[re.Pattern[str], list[str]]]:
    rows = msgspec.yaml.decode(path.read_bytes(), type=dict[str, list[str]])
    return [(_pattern(sentence), wordings) for sentence, wordings in rows.items()]


def _pattern(sentence: str) -> re.Pattern[str]:
    parts = re.split(r"\{(\w+)\}", sentence)
    for at in range(0, len(parts), 2):
        parts[at] = re.escape(parts[at])
    names = parts[1::2]
    parts[1::2] = [
        f"(?P={name})" if name in names[:at] else f"(?P<{name}>[^.]+?)"
        for at, name in enumerate(names)
    ]
    return re.compile("".join(parts))


def reword(path: Path, text: str, tick: int) -> str:
    random, sentences, said = Random(f"{text}/{tick}"), re.split(r"(?<=\.) ", text), []
    while sentences:
        for count in range(len(sentences), 0, -1):
            run = " ".join(sentences[:count])
            fits = ((found, ways) for form, ways in _rows(path) if (found := form.fullmatch(run)))
            if fit := next(fits, None):
                blanks = {name: _Blank(words) for name, words in fit[0].groupdict().items()}
                run = random.choice(fit[1]).format(**blanks)
                break
        said.append(run)
        del sentences[:count]
    return " ".join(said)


def __getattr__(style: str) -> Callable[[str, int], str]:
    if not (path := FOLDER / f"{style}.yaml").is_file():
        raise AttributeError(style)
    return partial(reword, path)
