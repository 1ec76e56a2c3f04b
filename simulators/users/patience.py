"""How much unasked talk a simulated user has borne lately, and whether it is too much."""

from simulators.users.personas import Talk

TALK_WINDOW_TICKS = 40


class Patience:
    def __init__(self, talk: Talk) -> None:
        self._talk = talk
        self._lines: list[tuple[int, bool]] = []

    def bears(self, tick: int, *, is_chatter: bool) -> bool:
        """Counts one more line. Chatter is a line that is of no use, which tires sooner."""
        lately = [line for line in self._lines if tick - line[0] < TALK_WINDOW_TICKS]
        self._lines = [*lately, (tick, is_chatter)]
        chatter = sum(useless for _, useless in self._lines)
        return len(self._lines) <= self._talk.max_lines and chatter <= self._talk.chatter_borne
