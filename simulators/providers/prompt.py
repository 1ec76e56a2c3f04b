"""Prompts are files with $placeholders, and the log names each by its hash."""

import hashlib
from dataclasses import dataclass
from pathlib import Path
from string import Template
from typing import Self

from simulators.core.errors import BadInputError

LONGEST_PROMPT = 20_000


@dataclass(frozen=True, slots=True)
class Prompt:
    text: str

    @classmethod
    def read(cls, path: Path) -> Self:
        """Read a prompt. Line ends are made alike, so that it has one hash on every system."""
        try:
            with path.open(encoding="utf-8-sig") as file:
                text = file.read(LONGEST_PROMPT + 1)
        except OSError as error:
            raise BadInputError(f"{path}: {error.strerror}.") from None
        except UnicodeDecodeError:
            raise BadInputError(f"{path} is not UTF-8 text.") from None
        if not text.strip() or len(text) > LONGEST_PROMPT:
            raise BadInputError(f"{path} must hold from 1 to {LONGEST_PROMPT:,} characters.")
        return cls(text)

    @property
    def hash(self) -> str:
        """The first 16 digits of the text's SHA-256."""
        return hashlib.sha256(self.text.encode()).hexdigest()[:16]

    @property
    def placeholders(self) -> set[str]:
        return set(Template(self.text).get_identifiers())

    def fill(self, **values: str) -> str:
        """Fill in the placeholders. A lone dollar sign is text, but a missing value raises."""
        if missing := self.placeholders - values.keys():
            raise KeyError(f"no value for {sorted(missing)}")
        return Template(self.text).safe_substitute(values)
