import json
from pathlib import Path

import pytest

from hanoi_render.marking import check

SAMPLES = Path(__file__).with_name("samples")
EXPECTED = json.loads((SAMPLES / "expected.json").read_text())


def options(name):
    args = EXPECTED[name].get("args", [])
    flags = dict(zip(args[::2], args[1::2], strict=True))
    return {"n": int(flags.get("--n", 0)) or None, "source": flags.get("--from"), "target": flags.get("--to")}


@pytest.mark.parametrize("name", EXPECTED)
def test_a_sample_gets_its_verdict(name):
    verdict = check(SAMPLES / name, **options(name))
    expected = {key: value for key, value in EXPECTED[name].items() if key not in ("args", "fault")}
    assert {key: getattr(verdict, key) for key in expected} == expected
    fault = EXPECTED[name].get("fault", {})
    assert {key: getattr(verdict.fault, key) for key in fault} == fault
    assert (verdict.fault is None) == (verdict.verdict not in ("illegal", "unreadable"))
