import pytest

from tests.stored import FOLDER


def test_a_file_of_version_1_gives_the_same_lecture_as_its_options(hanoi_in_process):
    options = "--n 4 --labels Rome,Oslo,Lima --lang fr --chapters rules,compare --no-questions --script"
    typed = hanoi_in_process("lecture", *options.split(), FOLDER / "script.toml", "--list-cues", check=True)
    stored = hanoi_in_process(
        "lecture", "--file", FOLDER / "lecture-version-1.toml", "--list-cues", check=True
    )
    assert stored.stdout == typed.stdout
    assert "My rules.goal" in stored.stdout and "Lima" in stored.stdout and ".ask" not in stored.stdout


def test_a_saved_file_moves_with_its_folder_and_typed_options_win(hanoi_in_process, tmp_path):
    (tmp_path / "course").mkdir()
    (tmp_path / "course/paper.toml").write_text('background = "#fdf6e3"')
    title = 'Tours "à" \\ 汉诺塔'
    options = "--title", title, "--theme", "course/paper.toml", "--chapters", "compare", "-o", "course/x.pdf"
    hanoi_in_process("lecture", *options, "--save-file", "course/term.toml", check=True)
    (tmp_path / "course").rename(tmp_path / "next")
    assert hanoi_in_process("lecture", "--file", "next/term.toml", check=True).stdout == "next/x.pdf\n"
    hanoi_in_process(
        "lecture",
        "--file",
        "next/term.toml",
        "--chapters",
        "rules",
        "--save-file",
        "next/term.toml",
        check=True,
    )
    listed = hanoi_in_process("lecture", "--file", "next/term.toml", "--list", check=True).stdout
    assert listed.startswith("rules") and title in listed


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("version = 2", "upgrade"),
        ('titel = "x"', "did you mean 'title'"),
        ('narrate = "yes"', "narrate = true"),
        ("n = 2.5", "--n"),
        ("[lang]", "wrong kind"),
    ],
)
def test_a_bad_file_is_refused(hanoi_in_process, tmp_path, text, message):
    (tmp_path / "x.toml").write_text(text)
    done = hanoi_in_process("lecture", "--file", "x.toml", "--list")
    assert done.returncode == 2 and message in done.stderr


def test_the_list_comes_with_starts_that_add_up(hanoi_in_process):
    done = hanoi_in_process("lecture", "--list", "--chapters", "compare,rules", check=True)
    length = done.stdout.split()[1]
    assert done.stderr.splitlines()[-2:] == ["0:00 Two methods, one solution", f"{length} The rules"]


def test_names_in_files_may_be_in_any_letter_case(hanoi_in_process, tmp_path):
    def outcome(case):
        (tmp_path / "t.toml").write_text(f'base = "{case("dark")}"\nstyle = "{case("flat")}"')
        (tmp_path / "l.toml").write_text(f'lang = "{case("fr")}"\ntheme = "{case("wood")}"')
        game = (FOLDER / "game.json").read_text("utf-8").replace("adjacent", case("adjacent"))
        (tmp_path / "g.json").write_text(game, "utf-8")
        hanoi_in_process("render", "--theme", "t.toml", "--at", 1, "-o", "x.png", check=True)
        cues = hanoi_in_process(
            "lecture", "--file", "l.toml", "--chapters", "rules", "--list-cues", check=True
        )
        return (tmp_path / "x.png").read_bytes(), cues.stdout, hanoi_in_process("check", "g.json").stdout

    assert outcome(str.upper) == outcome(str.lower)
