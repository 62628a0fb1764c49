import pytest

from hanoi_render.locales.words import Words


@pytest.mark.parametrize(
    ("written", "shown", "note"),
    [
        ("{count:d} each", "7 each", "{count:d} is read as {count}"),
        ("{count!s:>4}", "7", "is read as {count}"),
        ("{ count }", "7", ""),
        ("{cuont:d}", "{cuont:d}", "there is no field {cuont}"),
        ("{1, 2, 3}", "{1, 2, 3}", ""),
    ],
)
def test_a_field_with_a_format_is_filled_and_other_braces_stay(tmp_path, caplog, written, shown, note):
    (tmp_path / "mine.toml").write_text(f'compare.same = "{written}"')
    assert Words().with_script(tmp_path / "mine.toml")("script.compare.same", count=7) == shown
    assert note in caplog.text if note else not caplog.text
