"""Words as they were meant: compounds joined, and in typed commands, slips mended."""

from difflib import get_close_matches

from simulators.language.lexicon import Lexicon
from simulators.language.words import Word

_SHORTEST_TYPO, _SHORTEST_COMPOUND = 3, 8  # letters
_LIKENESS = 0.8


def compounded(words: list[Word], lexicon: Lexicon) -> list[Word]:
    """Join the halves of a name, as in "dish washer"."""
    joined: list[Word] = []
    for word in words:
        whole = joined[-1].text + word.text if joined and len(word.text) > 2 else ""
        if len(whole) >= _SHORTEST_COMPOUND and lexicon.entry((whole,)).names:
            word = Word(whole, joined.pop().start, word.end)
        joined.append(word)
    return joined


def mended(words: list[Word], lexicon: Lexicon) -> list[Word]:
    """Take an unknown word for the name or verb that it is nearly."""
    entries = lexicon.entries.items()
    known = sorted({w for key, e in entries if e.names or "base" in e.classes for w in key})

    def mend(text: str) -> str:
        if len(text) < _SHORTEST_TYPO or text in lexicon.longest or text in known:
            return text
        swapped = [word for word in known if word[0] == text[0] and sorted(word) == sorted(text)]
        return (swapped or get_close_matches(text, known, n=1, cutoff=_LIKENESS) or [text])[0]

    return [word._replace(text=mend(word.text)) for word in words]
