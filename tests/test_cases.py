"""The worked cases."""

import json
from pathlib import Path

import pytest

from companion.table.record import BadRecord, read_record, replay
from companion.table.view import view
from tests.nights import part_of

CASES = [
    pytest.param(case, id=f"{file.stem}: {case['name']}")
    for file in sorted(Path(__file__).with_name("cases").glob("*.json"))
    for case in json.loads(file.read_text(encoding="utf-8"))
]


@pytest.mark.parametrize("case", CASES)
def test_case(case):
    record = read_record({"format": 1, "currency": "USD", **case})
    if "refused" in case:
        with pytest.raises(BadRecord) as refused:
            replay(record)
        assert refused.value.entry == case["refused"]
        assert refused.value.message.isprintable()
    else:
        assert part_of(view(replay(record)), case["expect"]) == case["expect"]
