"""Names as plain text, in formats that would take some of their characters for commands."""

import re

from studies.runs.terminal import printable

_LATEX = {
    **{sign: f"\\{sign}" for sign in "#$%&_{}"},
    "\\": r"\textbackslash{}",
    "~": r"\textasciitilde{}",
    "^": r"\textasciicircum{}",
    "<": r"\textless{}",
    ">": r"\textgreater{}",
    "|": r"\textbar{}",
    '"': r"\texttt{\char34}",
    "`": r"\textasciigrave{}",
    # After a row's end, these would be read as its arguments.
    "[": "{[}",
    "*": "{*}",
    "\N{MINUS SIGN}": "$-$",
    "\N{EN DASH}": "--",
}
# pdfLaTeX sets these with its default fonts, and stops at most other characters.
_SETTABLE = re.compile(r"[ -~À-ÏÑ-ÖØ-Ýß-ïñ-öø-ýÿ]")


def one_line(text: str) -> str:
    return " ".join(printable(text).split())


def markdown(text: str) -> str:
    """GitHub's would also make links of addresses, and pictures of words between colons."""
    return re.sub(r"[\\`*_{}\[\]<>|&~#!$@]|:(?! )|(?<=www)\.", r"\\\g<0>", one_line(text))


def latex(text: str) -> str:
    """A character that pdfLaTeX could not set is given by its number, as in U+4E2D."""
    signs = re.findall(r"-(?=-)()|(.)", one_line(text))
    return "".join(_latex(sign) if sign else "-{}" for _, sign in signs)


def _latex(sign: str) -> str:
    return _LATEX.get(sign) or (sign if _SETTABLE.match(sign) else f"(U+{ord(sign):04X})")
