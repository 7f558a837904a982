"""Every message can be found, filled in and translated."""

import re
from string import Formatter

import pytest

from companion.language import rules
from companion.language.catalogue import translated_codes
from companion.language.languages import ENGLISH, LANGUAGES, PSEUDO, accepted, language_for
from companion.language.wording import Wording
from companion.money.currency import currency
from engines.players import KITTY, Player
from engines.registry import GAMES
from engines.words import Cash, Message, Typed, listing
from harness import messages

USES = messages.uses()


def placeholders(template):
    return {name for _, name, _, _ in Formatter().parse(template) if name is not None}


def test_every_template_is_a_literal_that_is_given_its_placeholders():
    assert len(USES) > 500
    for use in USES:
        assert None not in use.texts, use
        wanted = set().union(*map(placeholders, use.templates)) - {"count"}
        assert None in use.arguments or wanted == use.arguments - {"count"}, use
        if use.kind != "Plural" and "count" in placeholders(use.templates[0]):
            assert "count" in use.arguments, use


def test_one_english_text_is_not_both_a_plain_message_and_a_plural():
    plain = {use.templates[0] for use in USES if use.kind == "Message"}
    plurals = {use.templates for use in USES if use.kind == "Plural"}
    assert [one for one, _ in plurals if one in plain] == []
    assert len({one for one, _ in plurals}) == len(plurals)


@pytest.mark.parametrize("code", translated_codes())
def test_a_catalogue_has_every_message_with_the_same_placeholders(code):
    catalogue, faults = messages.read(code), set()
    for use in USES:
        found = catalogue.get(use.templates[0], use.context)
        if found is None or not messages.is_translated(found.string):
            faults.add(("missing", use.templates[0]))
            continue
        forms = found.string if use.kind == "Plural" else [found.string]
        # One form may spell its number out, or need one that the English does without.
        spare = {"count"} if use.kind == "Plural" else set()
        wanted = set().union(*map(placeholders, use.templates)) - spare
        faults |= {("placeholders", form) for form in forms if placeholders(form) - spare != wanted}
    assert faults == set(), "run scripts/messages.py, and see docs/languages.md"


@pytest.mark.parametrize("code", LANGUAGES)
@pytest.mark.parametrize("name", [*GAMES, "every"])
def test_a_rules_page_has_the_same_parts_in_every_language(name, code):
    assert (rules.FOLDER / code / f"{name}.md").exists()
    for renamed in (False, True):
        blocks, english = (
            rules.page(name, it, renamed=renamed) for it in (LANGUAGES[code], ENGLISH)
        )
        assert [block.kind for block in blocks] == [block.kind for block in english]
        assert "<!--" not in str(blocks)


def test_the_pseudo_language_leaves_no_plain_letter_but_in_what_was_typed():
    words = Message("{by} pays {sum} for {note}", by=Player(1), sum=Cash(5), note=Typed("tea"))
    said = Wording(PSEUDO, {Player(1): "Ana"}, currency("USD")).say(words)
    assert re.findall("[A-Za-z]+", said) == ["Ana", "tea"]


def test_bare_text_is_not_words():
    with pytest.raises(TypeError):
        Wording().say(Message("{who} wins", who="Ana"))


def test_names_that_run_right_to_left_are_fenced_off():
    ali, dana = Player(1), Player(2)
    wording = Wording(ENGLISH, {ali: "علي", dana: "דנה"})
    assert wording.say(listing([ali, dana])) == "\u2068علي\u2069 and \u2068דנה\u2069"


def test_braces_in_a_name_stay_as_typed():
    assert (
        Wording(names={Player(1): "{who}"}).say(Message("{who} wins", who=Player(1)))
        == "{who} wins"
    )


@pytest.mark.parametrize(
    ("header", "locale"),
    [("", "en"), ("de, en-GB;q=0.5", "en_GB"), ("en-US,en;q=0.9", "en"), ("en-../x, *", "en")],
)
def test_a_language_is_found_in_any_header(header, locale):
    assert language_for(*accepted(header)).locale == locale


def test_a_player_whose_name_means_the_kitty_is_told_apart_from_it():
    wording = Wording(LANGUAGES["es"], {Player(1): "Fondo"})
    assert (wording.say(Player(1)), wording.say(KITTY)) == ("“Fondo”", "fondo")
