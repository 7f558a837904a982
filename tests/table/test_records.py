import copy
import json
import random
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from companion.cli import main
from companion.language.wording import Wording
from companion.log.json_input import BadRecord, parse_json
from companion.table.record import read_record, replay, steps
from companion.table.view import view
from companion.ui.screens.home.table_files import SAMPLE
from engines.registry import GAMES
from harness.nights import Night, part_of, record, start

FROZEN = Path(__file__).parents[1] / "frozen"
TEXT = json.dumps(record(["Zoë", "Ben"], start("cheat", "Ben")), indent=1, ensure_ascii=False)


def opened(data):
    return view(replay(read_record(parse_json(data))))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "utf-16-le", "utf-32"])
def test_a_record_opens_as_editors_save_it(encoding):
    assert opened(TEXT.replace("\n", "\r\n").encode(encoding)) == opened(TEXT.encode())


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (TEXT[:-25].encode(), "cut off at line"),
        (TEXT.encode("latin-1"), "Save the file as UTF-8"),
        (b"", "nothing in it"),
        (b'{"format": 1,}', "not JSON at line 1"),
        (b"name,score", "not JSON at line 1, column 1"),
        (b'{"name": "x"}', "not a Tableside record"),
        (TEXT.replace('"format": 1', '"format": 2').encode(), "newer Tableside"),
        (TEXT.replace("USD", "dollars").encode(), "not a currency code"),
        (TEXT.replace('"options": {}', '"rules": 2').encode(), "Entry 1: This needs rules 2"),
        (TEXT.replace("{}", '{"stake": true}').encode(), 'Entry 1: "stake" must be a whole'),
        (TEXT.replace('"start"', '"dance"').encode(), 'Entry 1: There is no action "dance"'),
        (b"[" * 100_000, "nested"),
        (b"[" * 30 + b"]" * 30, "nested"),
        (b"1" * 5000, "too many digits"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_record_is_refused_with_place_and_cause(data, cause):
    with pytest.raises(BadRecord) as bad:
        opened(data)
    assert cause in Wording().say(bad.value.sentence)


def test_a_stored_start_spells_out_every_option_and_the_rules():
    ((_, stored),) = steps(read_record(parse_json(TEXT.encode())))
    published = {"stake": 0, "decks": 1, "sequence": "ascending", "counts": True}
    assert stored["options"] == published | {"pack": 52, "jokers": 0}
    assert stored["rules"] == 1


JUNK = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.floats()
    | st.text(max_size=4)
    | st.sampled_from([0, 1, 10**12, "Ana", "kitty", "Eli", "As", "T", "s", "\x011\x02", "\ud800"]),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(["Ana", "kitty", "x"]), inner)
    ),
    max_leaves=4,
)


@settings(max_examples=400)
@given(st.integers(), JUNK)
def test_a_record_with_any_value_changed_opens_or_is_refused(seed, junk):
    rng, raw = random.Random(seed), json.loads(SAMPLE.read_text(encoding="utf-8"))
    holder = raw if rng.random() < 0.05 else rng.choice(raw["log"])
    key = rng.choice(list(holder))
    while isinstance(holder[key], dict | list) and holder[key] and rng.random() < 0.7:
        holder = holder[key]
        key = rng.choice(list(holder) if isinstance(holder, dict) else range(len(holder)))
    holder[key] = copy.deepcopy(junk)
    try:
        shown = opened(json.dumps(raw).encode())
    except BadRecord as bad:
        shown = Wording().say(bad.message)
    if isinstance(shown, str):
        assert {"\x01", "\x02", "\ud800"}.isdisjoint(shown)
    else:
        assert sum(shown["balances"].values()) + shown["kitty"] == 0


@given(st.binary(max_size=60))
def test_any_bytes_are_refused_as_a_record(data):
    with pytest.raises(BadRecord):
        opened(data)


def frozen_views():
    files = sorted(FROZEN.glob("views*.json"))
    return {name: it for file in files for name, it in json.loads(file.read_bytes()).items()}


LATER_RULES = [
    f"{name}_rules_{number}"
    for name, game in GAMES.items()
    for number in range(2, game.rules.version + 1)
]


@pytest.mark.parametrize("game", sorted({*GAMES, *LATER_RULES, *frozen_views()}))
def test_a_frozen_record_gives_its_frozen_view(game):
    wanted = frozen_views()[game]["view"]
    assert part_of(opened((FROZEN / f"{game}.json").read_bytes()), wanted) == wanted


def test_replay_prints_a_line_a_file_and_fails_if_any_did(tmp_path, capsys):
    good, bad = tmp_path / "good.json", tmp_path / "bad.json"
    good.write_text(json.dumps(Night(2, "cheat").record))
    bad.write_text(json.dumps(record(["Ana", "Ben"], {"do": "undo"})))
    assert main(["replay", "--json", str(good), str(bad), str(tmp_path / "none")]) == 1
    lines = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert [line.get("error", {}).get("entry") for line in lines] == [None, 1, 0]
    assert main(["replay", str(good)]) == 0
    assert "Ana plays Aces" in capsys.readouterr().out
