"""Runs the quick tests on a base install, on the system's Python and on the newest one that can be had.

The newest runs one case of each test, to save time.
Arguments are passed on to pytest. The environments are kept in .venv/other-pythons.
"""

import os
import re
import shutil
import subprocess
import sys
import tomllib
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parents[1]
FOLDER = ROOT / ".venv/other-pythons"
SYSTEM = Path("/usr/bin/python3")
OLDEST = (3, 11)
PYTEST = [
    *("-q", "-n", "auto", "--dist", "worksteal", "--part", "base"),
    # A fault that hangs many tests must still end the run soon.
    *("--timeout", "60", "--maxfail", "4"),
]


class Python(NamedTuple):
    version: tuple[int, ...]
    path: Path

    def __str__(self) -> str:
        return f"Python {'.'.join(map(str, self.version))} ({self.path})"


def say(text: str) -> None:
    print(text, flush=True)


def output(*command: str | Path) -> str:
    """Nothing, if the program is missing or fails."""
    if not shutil.which(command[0]):
        return ""
    done = subprocess.run(command, capture_output=True, text=True)
    return done.stdout if done.returncode == 0 else ""


def usable(path: Path) -> Python | None:
    match = re.fullmatch(r"Python (\d+)\.(\d+)\.(\d+)\n", output(path, "--version"))  # No pre-releases.
    version = tuple(map(int, match.groups())) if match else ()
    return Python(version, path) if version >= OLDEST else None


def candidates() -> Iterator[Path]:
    for folder in os.get_exec_path():
        yield from (
            path for path in Path(folder).glob("python3*") if re.fullmatch(r"python[\d.]+", path.name)
        )
    if root := output("pyenv", "root").strip():
        yield from Path(root).glob("versions/*/bin/python3")
    if root := output("uv", "python", "dir").strip():
        yield from Path(root).glob("*/bin/python3")
    conda = FOLDER / "conda-forge"
    if shutil.which("micromamba") and not (conda / "bin/python3").exists():
        say("Installing conda-forge's newest Python with micromamba")
        subprocess.run(["micromamba", "create", "-qy", "-p", conda, "-c", "conda-forge", "python"])
    yield conda / "bin/python3"


def locked_versions() -> Path:
    """The lock without its hashes: given those, pip will not pick out just the packages that are needed."""
    pins = re.findall(r"^(\w.*) \\$", (ROOT / "requirements.lock").read_text(), re.MULTILINE)
    FOLDER.mkdir(parents=True, exist_ok=True)
    (FOLDER / "versions.txt").write_text("\n".join(pins))
    return FOLDER / "versions.txt"


def base_install(python: Python) -> Path | None:
    """An environment with the locked base and test packages, or None if they have no wheels for it."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
    packages = project["project"]["dependencies"] + project["dependency-groups"]["dev"]
    folder = FOLDER / ".".join(map(str, python.version))
    program = folder / "bin/python"
    install = [program, "-m", "pip", "install", "--quiet", "--no-compile"]
    for command in (
        [python.path, "-m", "venv", folder],
        [*install, "--only-binary", ":all:", "--constraint", locked_versions(), *packages],
        [*install, "--no-deps", "--no-build-isolation", "--editable", "."],
    ):
        if subprocess.run(command, cwd=ROOT).returncode:
            say(f"The locked packages do not install on {python}")
            return None
    return program


def passes(python: Python, program: Path, *options: str) -> bool:
    say(f"Testing a base install on {python}")
    command = [program, "-m", "pytest", *PYTEST, *options, *sys.argv[1:]]
    return subprocess.run(command, cwd=ROOT).returncode == 0


def main() -> int:
    results = []
    if system := usable(SYSTEM):
        program = base_install(system)
        results.append(program is not None and passes(system, program))
    else:
        say(f"{SYSTEM} is missing or too old, so it is not tested")
    found = {python.version: python for python in map(usable, candidates()) if python}
    for python in sorted(found.values(), reverse=True):
        if system and python.version <= system.version:
            say("No Python newer than the system's can be had")
            break
        if program := base_install(python):
            results.append(passes(python, program, "--one-case"))
            break
    return 0 if results and all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
