"""The manual's links lead somewhere, and its pictures come from the tool."""

import re

import pytest

from tools.bootstrap import CHECKOUT
from tools.pictures import FOLDER, PICTURES

PAGES = [CHECKOUT / "README.md", *sorted((CHECKOUT / "docs").glob("*.md"))]


def links(page):
    prose = re.sub(r"```.*?```", "", page.read_text(encoding="utf-8"), flags=re.DOTALL)
    for target in re.findall(r"\]\(([^)]+)\)", prose):
        file, _, anchor = target.partition("#")
        yield (page.parent / file if file else page).resolve(), anchor


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(encoding="utf-8"), flags=re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    assert [(to, at) for to, at in links(page) if not to.exists() or (at and at not in anchors(to))] == []


def test_the_readme_lists_every_page_and_every_picture_is_both_shown_and_made():
    assert {to for to, _ in links(PAGES[0])} >= set(PAGES[1:])
    shown = {to.name for page in PAGES for to, _ in links(page) if to.parent == FOLDER}
    assert shown == set(PICTURES) == {path.name for path in FOLDER.iterdir()}
