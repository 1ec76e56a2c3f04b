"""A researcher's own function that rewrites each line of an assistant, named by its import path."""

import pkgutil
from collections.abc import Callable

from simulators.assistants.custom import clean_text, describe_error, is_import_path
from simulators.core.errors import BadInputError
from simulators.providers.errors import SetupError


def find_function(path: str) -> Callable[[str, int], object]:
    """Import the function, which runs its module's code."""
    if not is_import_path(path):
        raise BadInputError(f"--reword takes MODULE:FUNCTION, not {path!r}.")
    try:
        found: object = pkgutil.resolve_name(path)
    except (Exception, SystemExit) as error:
        raise BadInputError(f"{path} cannot be imported. {describe_error(error)}") from None
    if not callable(found):
        raise BadInputError(f"{path} is not a function. --reword calls it with (text, tick).")
    return found


def reword(path: str, text: str, tick: int) -> str:
    """Return the line as it is to be heard. A fault stops the run, and is never silence."""
    function = find_function(path)
    try:
        result = function(text, tick)
    except (Exception, SystemExit) as error:
        raise SetupError(f"--reword {path} failed. {describe_error(error)}") from None
    if not isinstance(result, str):
        raise SetupError(f"--reword {path} returned {type(result).__name__}, not text.")
    return clean_text(result).strip()
