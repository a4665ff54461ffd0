"""The art build, and the files that it gives."""

from pathlib import Path

import numpy as np
import pytest

from twinplay.content import artfile
from twinplay.content.artfile import Art, ArtError, ArtFile, characters
from twinplay.content.folders import DATA_FOLDER
from twinplay.ui.page import Page
from twinplay.ui.render import type as type_
from twinplay.ui.theme import BODY, LARGE
from twinplay_host import FIRMWARE
from twinplay_host.content.art.build import build_art
from twinplay_host.errors import BadInput
from twinplay_host.picture.page import render

TYPE = """version = 3
[[type]]
size = 20
fonts = ["fontpkg_nunito:files/Nunito[wght].ttf"]
em = 17
baseline = 15
characters = "all"
"""
FLAG = """[[picture]]
name = "flag{}"
each = ["red", "blue"]
file = "flag.svg"
size = [50, 40]
paper = "#00fc00"
show = ["pole"]
"""
FLAG_SVG = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 5 4"><rect x="1" width="3" height="2" fill="{}"/>
<rect id="pole" class="optional" width="1" height="4"/><rect class="optional" width="5" height="4"/></svg>"""


@pytest.fixture
def build(tmp_path, monkeypatch):
    """Builds a checkout with one game, whose art.toml is of version 2, and puts its art in use."""

    def built(game_toml, shared_toml=TYPE):
        shared, game = tmp_path / "content/art", tmp_path / "lib/twinplay/games/flags/art"
        for folder, text in ((shared, shared_toml), (game, "version = 2\n" + game_toml)):
            folder.mkdir(parents=True, exist_ok=True)
            (folder / "art.toml").write_text(text)
        (tmp_path / "lib/twinplay/games/artless").mkdir(exist_ok=True)
        (shared / "characters.txt").write_text("é", "utf-8")
        (game / "flag.svg").write_text(FLAG_SVG)
        builds = build_art(tmp_path)
        for path, each in builds.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(each.data())
        monkeypatch.setattr(artfile, "_shared", Art([str(path.parent) for path in builds]))
        monkeypatch.setattr(type_, "_metrics", {})

    return built


def drawn(text, style=BODY):
    page = Page()
    page.text(0, 0, 60, style.size, text, style)
    return render(page).crop((0, 0, 60, style.size)).tobytes()


def test_the_committed_files_are_what_the_sources_give():
    built = {path: build.data() for path, build in build_art(FIRMWARE).items()}
    committed = {path: path.read_bytes() for path in (FIRMWARE / "lib").rglob("art.bin")}
    assert built == committed, "run: python -m twinplay_host.content.art"


def test_every_character_of_the_first_font_is_still_drawn():
    earlier = set(Path(__file__).with_name("first-characters.txt").read_text("utf-8")) - {"\n"}
    assert len(earlier) == 527 and earlier <= set(characters())
    blank_or_unknown = {drawn(" "), drawn("?")}
    assert {character for character in earlier if drawn(character) in blank_or_unknown} == {" ", "?"}


@pytest.mark.parametrize("letters", ["eéèêëẽệ", "iíìîıįị", "AÀÁÂÃÅẤẦẨẪ", "αάβγ"])
@pytest.mark.parametrize("style", [BODY, LARGE], ids=["its own size", "a size that lacks it"])
def test_accents_tell_letters_apart(letters, style):
    assert len({drawn(letter, style) for letter in letters}) == len(letters)


@pytest.mark.parametrize("character", ["字", "😀", "\x7f", "\x00"])
def test_a_character_that_the_type_lacks_is_a_question_mark(character):
    assert character not in characters()
    assert drawn(character) == drawn("?")


@pytest.mark.parametrize("storing", ["", "packed = true\ncolours = 9", "tile = 16", "tile = [50, 7]"])
def test_a_games_drawing_is_gathered_and_comes_out_as_it_was_drawn(build, storing):
    build(FLAG + storing)
    page = Page()
    page.picture(7, 9, 50, 40, "flagblue")
    wanted = np.zeros((240, 320, 3), np.uint8)
    wanted[9:49, 17:57] = (0, 0xFC, 0)
    wanted[9:29, 17:47] = (0, 0, 0xF8)
    assert page.clipped == []
    assert (np.asarray(render(page)) == wanted).all()


@pytest.mark.parametrize(
    ("game", "shared", "cause"),
    [
        ("", TYPE.replace("= 3\n", "= 1\n"), "version 1 is not known"),
        ("", TYPE.replace('"all"', '"ascii"'), "exactly one"),
        ("", TYPE.replace("Nunito[", "Nothing["), "there is no font"),
        ("[[type]]\nsize", TYPE, "art.toml: Expected"),
        (TYPE.partition("\n")[2].replace("20", "21").replace('"all"', '"字"'), TYPE, "no font has '字'"),
        (FLAG + FLAG, TYPE, "already a picture called 'flagred'"),
        (FLAG.replace("pole", "mast"), TYPE, "nothing has the id 'mast'"),
        (FLAG.replace("paper", "#paper"), TYPE, "'paper' is missing"),
        (FLAG + "tile = 100", TYPE, "at most 8192 pixels"),
        ('[[ready]]\nstyle = "twinplay.ui.theme:LARGE"\ncharacters = "A"', TYPE, "size 28 lacks"),
    ],
    ids=lambda value: value[:24],
)
def test_a_mistake_in_a_declaration_is_named(build, game, shared, cause):
    with pytest.raises(BadInput, match=cause):
        build(game, shared)


@pytest.mark.parametrize(
    ("harm", "cause"),
    [
        (lambda data: b"", "damaged"),
        (lambda data: data[:-1], "damaged"),
        (lambda data: data[:4] + b"\x02" + data[5:], "from another release"),
        (None, "missing"),
    ],
)
def test_a_bad_file_is_named_with_its_cure(tmp_path, harm, cause):
    if harm:
        (tmp_path / "art.bin").write_bytes(harm(Path(DATA_FOLDER, "art.bin").read_bytes()))
    with pytest.raises(ArtError, match=f"art.bin is {cause}: flash again"):
        ArtFile(str(tmp_path))
