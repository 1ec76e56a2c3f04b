"""Researchers' Markdown as HTML that runs no script and loads nothing from another host."""

import re
from collections.abc import Iterator

from django.utils.safestring import SafeString
from markdown_it import MarkdownIt
from markdown_it.token import Token

# The address of an uploaded picture.
PICTURE = re.compile(r"/pictures/([0-9a-f]{32}\.(?:png|jpeg|gif|webp))")
_LINK = re.compile(r"https?://|mailto:|tel:", re.IGNORECASE)
# A single line break is kept, since people who write an address expect that.
_markdown = MarkdownIt("js-default", {"breaks": True})


def render(text: str) -> SafeString:
    tokens = _markdown.parse(text)
    for token in _every(tokens):
        if token.type in ("heading_open", "heading_close"):
            token.tag = f"h{min(6, int(token.tag[1]) + 1)}"  # the page has its own h1
        elif token.type == "image" and not PICTURE.fullmatch(_address(token)):
            token.type = "text"
        elif token.type == "link_open":
            # A new tab keeps their place, and the page's address is their secret.
            safe = {"href": _address(token), "target": "_blank", "rel": "noreferrer noopener"}
            token.attrs = {**safe} if _LINK.match(_address(token)) else {}
    return SafeString(_markdown.renderer.render(tokens, _markdown.options, {}))


def pictures_in(text: str) -> list[str]:
    """The address of each picture, whether or not it could be shown."""
    return [_address(token) for token in _every(_markdown.parse(text)) if token.type == "image"]


def dead_links_in(text: str) -> list[str]:
    links = (token for token in _every(_markdown.parse(text)) if token.type == "link_open")
    return [address for address in map(_address, links) if not _LINK.match(address)]


def _every(tokens: list[Token]) -> Iterator[Token]:
    for token in tokens:
        yield token
        yield from token.children or []


def _address(token: Token) -> str:
    return str(token.attrs.get("src") or token.attrs.get("href", ""))
