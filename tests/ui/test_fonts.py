"""A browser with no internet draws only what our fonts hold."""

from string import ascii_letters, digits

import pytest
from fontTools.ttLib import TTFont

from companion import ASSETS
from companion.hosts.webclient import files as files_served
from companion.language.catalogue import FOLDER, pseudo
from companion.ui import fonts
from companion.ui.widgets.text import ems, plain


def letters_in(files):
    return {chr(code) for file in files for code in TTFont(ASSETS / file).getBestCmap()}


@pytest.mark.parametrize("name", ["王小明", "さくら", "タナカ", "김민준", "陳美玲"])
def test_a_cjk_name_fetches_only_the_slices_that_hold_its_letters(name):
    files = fonts.needed([name]).values()
    assert 1 <= len(files) <= len(name)
    assert set(name) <= letters_in(files)


def test_the_usual_fonts_hold_every_letter_of_every_language():
    files = [*FOLDER.glob("*.po"), *FOLDER.with_name("rules").rglob("*.md")]
    text = "".join(file.read_text(encoding="utf-8") for file in files) + pseudo(
        "abcdefghijklmnopqrstuvwxyz"
    )
    # Flutter falls back on its own Roboto, which has the minus sign.
    usual = [
        *(font.file for font in fonts.ALWAYS.values()),
        files_served()["assets/fonts/roboto.woff2"],
    ]
    assert set(text) - {"\n"} - letters_in(usual) == set()


def test_a_line_may_end_after_a_chinese_name_but_not_within_it():
    shown = plain("王小明 pays 김민준", 16)
    assert shown.value.replace("\u2060", "|") == "王|小|明 pays 김|민|준"
    assert shown.semantics_label == "王小明 pays 김민준"


def test_no_english_or_russian_letter_is_wider_than_its_estimate():
    font = TTFont(ASSETS / fonts.ALWAYS["Bold"].file)
    glyphs, em = font.getBestCmap(), font["head"].unitsPerEm
    for letter in (*ascii_letters, *digits, *map(chr, range(ord("А"), ord("я") + 1)), "…"):
        advance, _ = font["hmtx"][glyphs[ord(letter)]]
        assert ems(letter * 2) >= 2 * advance / em, letter
