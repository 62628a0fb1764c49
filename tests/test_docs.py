"""Runs the manual: each page's commands and Python examples, in order, in an empty folder."""

import doctest
import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

import hanoi_render
from hanoi_render import chapter, video
from tests.conftest import trust_flags
from tests.seeing import frames_of

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(page):
    return re.findall(r"^```(console|python|pycon)\n(.*?)^```", page.read_text(), re.MULTILINE | re.DOTALL)


def run(command, hanoi):
    """A plain call of one of our commands needs no shell, and so no Python of its own."""
    if re.fullmatch(r"(hanoi|render) [^|&;<>$*?~`#\\]*", command):
        return hanoi(*shlex.split(command.removeprefix("hanoi ")))
    command = command.replace(" --run", " ".join(["", *trust_flags(), "--run"]))
    shell = ["bash", "-o", "pipefail", "-c", command]
    env = os.environ | {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}
    return subprocess.run(shell, env=env, capture_output=True, text=True, input="")


def run_console(text, hanoi):
    """Every command in a pipe must exit with 0, unless `$ echo $?` and another code follow its output."""
    example = r"^\$ (.+)\n((?:(?!\$ ).*\n)*)(?:\$ echo \$\?\n(\d+)\n)?"
    for command, expected, code in re.findall(example, text, re.MULTILINE):
        done = run(command, hanoi)
        assert done.returncode == int(code or 0), (
            f"{command}: show any other code with `$ echo $?`\n{done.stderr}"
        )
        assert "Traceback" not in done.stderr
        if expected:
            assert expected in (done.stdout, done.stderr, done.stderr + done.stdout), command


@pytest.mark.slow
@pytest.mark.parametrize("page", [page for page in PAGES if blocks(page)], ids=lambda page: page.name)
@pytest.mark.usefixtures("filming_in_process", "voice_loaded_once")
def test_the_examples_run_and_print_what_the_page_says(page, tmp_path, monkeypatch, hanoi_in_process):
    monkeypatch.chdir(tmp_path)
    names = {}
    for kind, text in blocks(page):
        if kind == "python":
            exec(text, names)
        elif kind == "pycon":
            examples = doctest.DocTestParser().get_doctest(text, names, page.name, None, 0)
            assert doctest.DocTestRunner().run(examples, clear_globs=False).failed == 0
            names = examples.globs
        else:
            run_console(text, hanoi_in_process)


@pytest.mark.parametrize(
    "text",
    [
        "$ echo no; exit 1\nno\n",
        "$ false | cat\n",
        "$ true\n$ echo $?\n1\n",
        "$ exit 2\n$ echo $?\n1\n",
        "$ echo one\ntwo\n",
        "$ render --n 0\n",
        "$ hanoi solve --count\n8\n",
    ],
)
def test_a_block_that_shows_the_wrong_exit_code_or_output_fails(text, hanoi_in_process):
    with pytest.raises(AssertionError):
        run_console(text, hanoi_in_process)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for file, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text()):
        target = page.parent / file if file else page
        assert target.exists(), file
        if anchor:
            headings = re.findall(r"^#+ (.+)", target.read_text(), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings]


def test_the_readmes_picture_is_what_its_command_makes_today(hanoi_in_process, tmp_path):
    hanoi_in_process("render", "--n", 4, "--gif", check=True)
    made, kept = (frames_of(folder / "hanoi-4.gif") for folder in (tmp_path, ROOT / "docs/pictures"))
    for (new, _), (old, _) in zip(made, kept, strict=True):
        assert (new != old).mean() < 0.001, "run `make gallery`"


def test_the_pictures_stay_under_3_megabytes():
    assert sum(path.stat().st_size for path in (ROOT / "docs/pictures").iterdir()) < 3_000_000


def test_the_api_page_names_exactly_what_is_exported():
    page = (ROOT / "docs/api.md").read_text()
    rows = [line.split("|")[1:3] for line in page.splitlines() if line.startswith("| ")]
    named = {name for first, _ in rows for name in re.findall(r"(?:^ |, )`(\w+)[`(]", first)}
    assert named == set(hanoi_render.__all__)
    for name in named - {"__version__"}:
        assert getattr(hanoi_render, name).__name__ == name
    for module in chapter, video:
        (listed,) = (second for first, second in rows if module.__name__ in first)
        assert re.findall(r"`(\w+)`", listed) == module.__all__


@pytest.mark.parametrize("settings", ["Look", "Timing", "Video"])
def test_the_api_page_names_each_setting(settings):
    row = re.search(rf"^\| `{settings}` \|(.+)", (ROOT / "docs/api.md").read_text(), re.MULTILINE)[1]
    assert set(re.findall(r"`(\w+)[`=]", row)) == set(vars(getattr(hanoi_render, settings)()))
