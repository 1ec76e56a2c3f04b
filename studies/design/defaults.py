"""What a new study starts from."""

from pathlib import Path
from typing import Any

_FOLDER = Path(__file__).parent
CONSENT_TEXT = (_FOLDER / "consent.txt").read_text(encoding="utf-8").strip()
RATERS_CONSENT_TEXT = (_FOLDER / "raters_consent.txt").read_text(encoding="utf-8").strip()
DEBRIEF = (_FOLDER / "debrief.md").read_text(encoding="utf-8").strip()
SCRIPTED_ASSISTANTS = ("oracle", "oracle+6s", "sloppy")

# Where a new study differs from one that was stored before these were settings.
NEW: dict[str, Any] = {
    "task_assignment": "matched",
    "text_format": "markdown",
    "looks_during_delay": True,
    "exclude_flagged": True,
}
# A flawless play of each takes 63 to 68 ticks.
LIKE_TASKS = [
    f"cooksim/{dish}/cottage" for dish in ("steak_frites", "omelette", "fish_taco", "pomodoro")
]
BLANK = NEW | {"consent_text": CONSENT_TEXT, "debrief": DEBRIEF, "tasks": LIKE_TASKS[:2]}
