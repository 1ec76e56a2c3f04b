"""A model's line as the participant gets it: a sentence at a time, masked and cut to length."""

import re
from collections.abc import Callable

from simulators.assistants.consult import shortened
from simulators.assistants.protocol import LONGEST_LINE

_STOP = r"""(?:(?<=[.!?…])|(?<=[.!?…]["”)]))"""
_BETWEEN_SENTENCES = re.compile(rf"{_STOP}\s+")
_AT_A_STOP = re.compile(rf"{_STOP}\Z")


def sentences(text: str) -> list[str]:
    return _BETWEEN_SENTENCES.split(text.strip())


class Utterance:
    """What has been said is never taken back, whatever the reply turns out to be."""

    def __init__(self) -> None:
        self._draft = ""
        self._said = ""
        self._masked = ""

    @property
    def text(self) -> str:
        return shortened(self._masked)

    @property
    def unmasked(self) -> str:
        return self._said

    def whole_sentences(self, draft: str) -> str:
        """Of a reply that is still streaming. It is to be given the draft at every token."""
        # A token that adds nothing to a full stop has closed the text, where "3." might go on.
        closed = draft == self._draft and _AT_A_STOP.search(draft)
        self._draft = draft
        ends = [gap.start() for gap in _BETWEEN_SENTENCES.finditer(draft)]
        return draft if closed else draft[: max(ends, default=0)]

    def extend(self, said: str, mask: Callable[[str], str]) -> bool:
        """Whether `said`, which starts with what was said before, adds anything to `text`."""
        if not said.startswith(self._said) or len(self._masked) >= LONGEST_LINE - 1:
            return False
        more, self._said = said[len(self._said) :], said
        self._masked += mask(more)
        return bool(more)
