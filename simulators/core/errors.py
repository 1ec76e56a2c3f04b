"""Errors whose message is meant for the person who caused them."""


class BadInputError(ValueError):
    """A file, name or option is wrong. The message names the cause."""


class RefusedError(BadInputError):
    """A command cannot be carried out. The message is the reason, in everyday words."""


class DoneAlreadyError(RefusedError):
    """What a step asks for is so already, so a listener goes on to the next."""


class NotUnderstoodError(RefusedError):
    """The words were not understood, so another interpreter might do better."""


class LogError(BadInputError):
    """A log is malformed or disagrees with the rules."""

    def __init__(self, line: int, cause: str) -> None:
        super().__init__(f"line {line}: {cause}")
