"""The README and docs/ agree with each other and with the product."""

import re

from django.core.management import get_commands

from ivgweb.cli import COMMANDS
from simulators import api
from tests.site import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def prose(page):
    return re.sub(r"```.*?```", "", page.read_text(encoding="utf-8"), flags=re.S)


def links(page):
    """The file and the anchor of each link within the repository."""
    for target in re.findall(r'(?:\]\(|src=")([^)"]+)', prose(page)):
        if "://" not in target:
            name, _, anchor = target.partition("#")
            yield (page.parent / name).resolve() if name else page.resolve(), anchor


def anchors(page):
    headings = re.findall(r"^#+ (.+)", prose(page), flags=re.M)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def test_every_link_leads_to_a_file_and_a_heading():
    found = [(page.name, *link) for page in PAGES for link in links(page)]
    assert len(found) > 100
    assert [
        (source, file.name, anchor)
        for source, file, anchor in found
        if not file.exists() or (anchor and anchor not in anchors(file))
    ] == []


def test_the_readme_links_every_page_and_no_picture_is_unused():
    assert {page.resolve() for page in PAGES[1:]} <= {file for file, _ in links(PAGES[0])}
    used = {file for page in PAGES for file, _ in links(page)}
    assert {picture.resolve() for picture in (ROOT / "docs/images").iterdir()} <= used


def test_the_manual_names_the_commands_that_there_are():
    real = {name for group in COMMANDS.values() for name in group}
    listed = set(re.findall(r"`(\w+)", prose(ROOT / "docs/interface.md")))
    assert real <= listed
    text = "".join(page.read_text(encoding="utf-8") for page in PAGES)
    shown = set(re.findall(r"(?:^|`|\| )ivg ([a-z_]+)", text, flags=re.M))
    assert "bench" in shown
    assert shown <= real | set(get_commands())  # Django's own too


def test_the_promised_python_names_are_those_of_the_module():
    row = re.search(r"^\| Python \|.*", prose(ROOT / "docs/interface.md"), flags=re.M)[0]
    assert sorted(re.findall(r"`([A-Z]\w+)`", row)) == api.__all__
