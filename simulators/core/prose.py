"""Helpers for writing sentences."""

from collections.abc import Sequence

NUMBERS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")


def listed(words: Sequence[str], joint: str = "and") -> str:
    return f"{', '.join(words[:-1])} {joint} {words[-1]}" if len(words) > 1 else "".join(words)


def sentence(words: str) -> str:
    return f"{words[0].upper()}{words[1:]}."


def first_few(faults: Sequence[str], most: int = 4) -> str:
    """Sentences on what was wrong, few enough for a dialog in a small window."""
    if len(faults) <= most + 1:
        return " ".join(faults)
    return " ".join([*faults[:most], f"There were {len(faults) - most} more faults."])
