"""Every link in the manual leads somewhere, and so does every mention of the manual in the source."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
PAGES = [*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md"), *ROOT.glob("kit/**/*.md")]
SOURCE_FOLDERS = (".github", "boards", "content", "examples", "host", "hw", "kit", "lib", "tests")
SOURCE_SUFFIXES = (".py", ".toml", ".txt", ".js", ".mjs", ".html", ".yml")


def leads_somewhere(page, link):
    path, _, anchor = link.partition("#")
    target = page.parent / path if path else page
    if not (anchor and target.is_file()):
        return target.exists()
    headings = re.findall(r"^#+ (.+)", target.read_text("utf-8"), re.MULTILINE)
    return anchor in [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())
def test_every_link_anchor_and_picture_exists(page):
    links = re.findall(r'(?:\]\(|src=")(?!https?:)([^)"]+)', page.read_text("utf-8"))
    assert [link for link in links if not leads_somewhere(page, link)] == []


def test_every_part_of_the_manual_that_the_source_names_exists():
    files = [path for folder in SOURCE_FOLDERS for path in (ROOT / folder).rglob("*") if path.suffix in SOURCE_SUFFIXES]
    texts = [path.read_bytes() for path in [ROOT / "Makefile", *files] if "node_modules" not in path.parts]
    named = {name.decode() for text in texts for name in re.findall(rb"(?<![\w/.])docs/[\w/.-]*\w", text)}
    assert named and [name for name in named if not (ROOT / name).exists()] == []
