"""A teacher's own language file."""

import re
from pathlib import Path

import pytest

from hanoi_render import HanoiError, Look, Puzzle, save, solve
from hanoi_render.locales.loading import load_language
from hanoi_render.locales.words import Words
from hanoi_render.play.line_parser import Command, LineParser

STORED = Path(__file__).with_name("language-version-1.toml")


def test_the_template_is_a_whole_language_that_can_be_translated(hanoi_in_process, tmp_path):
    hanoi_in_process("language", "es", "-o", "ca.toml", check=True)
    file = tmp_path / "ca.toml"
    text = file.read_text("utf-8").replace('code = "es"', 'code = "ca"')
    file.write_text(text.replace("Mover el disco", "Mou el disc"), "utf-8")
    assert hanoi_in_process("language", "ca.toml", check=True).stderr == ""
    done = hanoi_in_process("solve", "--n", 1, "--lang", "ca.toml", check=True)
    assert done.stdout == "Mou el disc 1 de A a C\n"
    hanoi_in_process("render", "--n", 1, "--lang", "ca.toml", "-o", "x.svg", check=True)
    assert 'lang="ca"' in (tmp_path / "x.svg").read_text("utf-8")
    assert hanoi_in_process("check", "-", input=done.stdout).returncode == 0


def test_a_version_1_file_opens_and_its_missing_lines_are_named(tmp_path, caplog):
    file = tmp_path / "pl.toml"
    file.write_bytes(STORED.read_bytes())
    words = Words(str(file))
    assert [words("board.solved", count=count) for count in (1, 3, 31, 65535)] == [
        "Gotowe: 1 ruch",
        "Gotowe: 3 ruchy",
        "Gotowe: 31 ruchów",
        "Gotowe: 65 535 ruchów",
    ]
    assert words("board.unfinished", count=3) == "Not finished after 3 moves"
    assert re.search(r"pl\.toml lacks board\.printed_move, .* more: shown in English", caplog.text)
    assert LineParser(Puzzle(3), str(file)).parse("Cofnij") == Command("undo")
    save(solve(Puzzle(1)), tmp_path / "x.svg", look=Look(lang=file))
    assert "Wieże Hanoi" in (tmp_path / "x.svg").read_text("utf-8")


def test_a_code_may_be_typed_in_capitals_or_with_an_underscore(tmp_path):
    (file := tmp_path / "mine.toml").write_text('[language]\ncode = "DE"\nlocale = "de_AT"')
    words = Words(str(file))
    assert (words.language.code, words.language.locale, words("board.goal")) == ("de", "de-AT", "Ziel")


def test_a_changed_file_is_read_again_and_a_dropped_field_is_named(tmp_path, caplog):
    file = tmp_path / "de.toml"
    for line in ("Zug {number}!", "Nein"):
        file.write_text(f'language.code = "de"\nboard.refused = "{line}"')
        assert Words(str(file)).template("board.refused") == line
    assert "'board.refused' leaves out {number}" in caplog.text
    assert Words(str(file))("board.goal") == "Ziel"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("version = 2", "upgrade"),
        (
            'board.move = "{disco} {source} {target}"',
            r"'board.move' has no field \{disco\}; it offers \{disk\}",
        ),
        ('board.line = "{line:d}"', r"has no field \{line:d\}"),
        ('board.mvoe = "x"', "did you mean 'board.move'"),
        ('bord.move = "x"', "did you mean 'board'"),
        ("board.goal = 3", "must be some text"),
        ('board.goal = { many = "x" }', "lacks the plural form 'one'"),
        ('board.code.recursive = "pass"', "must stay this Python"),
        ('language.plural = "import os"', "no gettext rule"),
        ('language.plural = "n % 3"', "chooses form 2"),
        ('language.plural_forms = ["one", "lots"]', "plural form 'lots'"),
        ("language.letters_a_second = 0", "a number from 1"),
        ("language.subtitle_length = 2", "subtitle_length must be at least"),
        ("language.thousands = 1", "text in quotes"),
        ("language.locale = '\"><'", "a code such as"),
        ("language.never_break = '('", "no regular expression"),
        ("speech.rules = [['a']]", "each rule is"),
        ("speech.rules = [['a', '\\2']]", "no regular expression"),
        ('speech.digits = "012"', "ten characters"),
    ],
)
def test_a_bad_file_names_its_fault(tmp_path, text, message):
    (tmp_path / "x.toml").write_text(f'language.code = "it"\n{text}')
    with pytest.raises(HanoiError, match=rf"x\.toml: .*{message}"):
        load_language(tmp_path / "x.toml")


@pytest.mark.parametrize(("lang", "message"), [("it", "de, es, fr"), ("it.toml", "no language file it.toml")])
def test_an_unknown_language_is_answered_with_what_there_is(lang, message):
    with pytest.raises(HanoiError, match=message):
        Look(lang=lang)
