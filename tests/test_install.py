import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from tests.seeing import frames_of, shortest_way, state_seen

ROOT = Path(__file__).parents[1]


@pytest.mark.slow
def test_the_wheel_alone_draws_from_any_folder_and_asks_for_the_video_extra(tmp_path):
    subprocess.run(
        [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path], cwd=ROOT, check=True
    )
    (wheel,) = tmp_path.glob("*.whl")
    assert {name.split("/")[0].split("-")[0] for name in zipfile.ZipFile(wheel).namelist()} == {
        "hanoi_render"
    }
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", tmp_path / "env"], check=True)
    programs, folder = tmp_path / "env/bin", tmp_path / "l'été 2"
    pip = [sys.executable, "-m", "pip", "--python", programs / "python"]
    subprocess.run([*pip, "install", "--quiet", "--only-binary", ":all:", "--no-compile", wheel], check=True)
    folder.mkdir()

    def run(program, *args):
        return subprocess.run([programs / program, *args], cwd=folder, capture_output=True, text=True)

    assert run("render", "--n", "4", "--gif", "--lang", "zh").stdout == "hanoi-4.gif\n"
    assert [state_seen(pixels, 4) for pixels, _ in frames_of(folder / "hanoi-4.gif")] == shortest_way(4)
    for name in ("x.svg", "x.pdf", "x.pptx", "x.html"):
        assert run("render", "-o", name).stdout == f"{name}\n"
    assert "legend" in run("hanoi", "lecture", "--list").stdout
    assert "check" in run("hanoi", "--help").stdout
    refused = run("render", "--video")
    assert (refused.returncode, 'pip install ".[video]"' in refused.stderr) == (2, True)
