"""Follows the four recipes of docs/architecture.md on a copy of the package, and uses what they add."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.seeing import disks_seen, frames_of, state_seen

ROOT = Path(__file__).parents[1]
RECIPE = r"Enter `([^`]+)` in `(\w+)`, in\s`([^`]+)`.*?```py\n# (\S+)\n(.*?)```"


@pytest.mark.slow
def test_a_format_a_panel_a_chapter_and_a_solver_can_each_be_added(tmp_path):
    package = shutil.copytree(ROOT / "hanoi_render", tmp_path / "hanoi_render")
    recipes = re.findall(RECIPE, (ROOT / "docs/architecture.md").read_text("utf-8"), re.DOTALL)
    assert len(recipes) == 4
    for entry, table, home, file, code in recipes:
        (package / file).write_text(code, "utf-8")
        with (package / home).open("a") as source:
            source.write(
                f"from hanoi_render.{file[:-3].replace('/', '.')} import *\n{table} |= {{{entry}}}\n"
            )
    script = package / "locales/en.toml"
    script.write_text(
        script.read_text("utf-8").replace("\n[script.title]\n", '\n[script.title]\nencore = "Encore"\n'),
        "utf-8",
    )

    def hanoi(command):
        program = [sys.executable, "-c", "from hanoi_render.cli import hanoi; hanoi()", *command.split()]
        env = os.environ | {"PYTHONPATH": str(tmp_path)}
        return subprocess.run(program, cwd=tmp_path, env=env, check=True, capture_output=True, text=True)

    hanoi("render --n 2 --solver scenic -o x.txt")
    assert (tmp_path / "x.txt").read_text("utf-8").splitlines()[-1] == "8.4 6 / 6  Solved in 6 moves"
    assert "not proved shortest" in hanoi("solve --n 2 --solver scenic --count").stderr
    hanoi("render --n 2 --show ruler --at 3 -o x.png")
    ((pixels, _),) = frames_of(tmp_path / "x.png")
    bars = disks_seen(pixels[-90:], 2)
    assert bars[1][0] < bars[2][0] < bars[2][2] < bars[1][2] and bars[2][1] < bars[1][1]
    hanoi("lecture --chapters encore --size 480x270 --fps 2 -o x.gif")
    assert state_seen(frames_of(tmp_path / "x.gif")[-1][0][:150], 2, theme="dark") == ((), (), (2, 1))
