"""What a new study starts from."""

from pathlib import Path

CONSENT_TEXT = (Path(__file__).parent / "consent.txt").read_text(encoding="utf-8").strip()
SCRIPTED_ASSISTANTS = ("oracle", "oracle+6s", "sloppy")

BLANK = {"consent_text": CONSENT_TEXT, "tasks": ["cooksim/steak_frites/cottage"]}
PAPER_ROUNDS = 3
PAPER_TASKS = (
    "cooksim/fish_and_chips/cottage",
    "cooksim/steak_frites/bistro",
    "cooksim/cheeseburger/diner",
)
