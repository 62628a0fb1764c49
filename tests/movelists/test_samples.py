import json
from pathlib import Path

import pytest

from hanoi_render.judge import check

SAMPLES = Path(__file__).with_name("samples")
EXPECTED = json.loads((SAMPLES / "expected.json").read_text())


def options(name):
    return {"n": int(EXPECTED[name]["args"][1])} if "args" in EXPECTED[name] else {}


@pytest.mark.parametrize("name", EXPECTED)
def test_a_sample_gets_its_verdict(name):
    verdict = check(SAMPLES / name, **options(name))
    expected = {key: value for key, value in EXPECTED[name].items() if key not in ("args", "fault")}
    assert {key: getattr(verdict, key) for key in expected} == expected
    fault = EXPECTED[name].get("fault", {})
    assert {key: getattr(verdict.fault, key) for key in fault} == fault
    assert (verdict.fault is None) == (not fault)
