"""Whether programs can be confined here, and what they may then read."""

import os
import re
import shutil
import site
import sys
import sysconfig
import tempfile
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, suppress
from functools import cache
from pathlib import Path

from hanoi_render.sources.programs.limits import Limits
from hanoi_render.sources.programs.workspace import Workspace
from hanoi_render.support.consent import require_consent

_SYSTEM = """
/bin /sbin /lib* /usr/bin /usr/sbin /usr/lib* /usr/include /usr/share /usr/local /nix/store /dev/zero
/dev/random /dev/urandom /etc/ld.so.* /etc/localtime /etc/java* /etc/mono /etc/python3* /etc/perl /etc/php
/etc/fonts /etc/ssl/openssl.cnf /etc/crypto-policies /proc/cpuinfo /proc/meminfo /sys/devices/system/cpu"""
_INSTALLED = "bin shims lib* include conf versions version plugins pyenv.d pyvenv.cfg release *-linux-*"
"""The parts of an installation, beside the folder of its programs. Its root may be somebody's home."""
_ELSEWHERE = {"docker", "podman", "nerdctl", "kubectl", "ssh", "sudo", "apptainer", "singularity", "flatpak"}
"""They have another process run the program, beyond our reach."""


def readable_paths(words: Sequence[str], private: Iterable[Path], trust: bool) -> list[str] | None:
    """What a program may read beside its own files; None if the user lets it run unconfined.

    `words` are those of its command. Nothing under `private` is readable, even in a system folder.
    """
    words = [each for word in words for each in {word, *re.split(r"[\s:=;&|'\"]+", word)} if each]
    tool = next((word for word in words if Path(word).stem in _ELSEWHERE and shutil.which(word)), None)
    if not trust:
        obstacle = f"{Path(tool).name} would run them out of our reach" if tool else why_not_here()
        if not obstacle:
            return _readable(words, [*private, Path.cwd()])
        risk = "They could read, change and send whatever you can."
        require_consent(f"The programs cannot be confined: {obstacle}. {risk}", trust)
    return None


@cache
def why_not_here() -> str | None:
    """Proves the confinement by a program that tries to get out of it."""
    if sys.platform != "linux":
        return "that takes Linux"
    probe = Path(__file__).with_name("child") / "probe.py"
    space = Workspace({probe.name: probe}, Limits(), _readable([], []))
    with closing(space), tempfile.NamedTemporaryFile() as outside:
        space.refresh()
        code = space.run({"command": [sys.executable, "-I", "-S", probe.name, outside.name]}, "", 60)
        deeds = space.text("output").splitlines()
        errors = (space.text("keeper") + space.text("errors")).splitlines()
    if code != 0:
        return errors[-1].removeprefix("OSError: ") if errors else "the test of it did not run"
    return f"they could still {' and '.join(deeds)}" if deeds else None


def _readable(words: Sequence[str], private: Sequence[Path]) -> list[str]:
    tools = [Path(each).absolute() for each in (sys.executable, *map(shutil.which, words)) if each]
    tools += [each.resolve() for each in tools]
    roots = {Path(sys.prefix), Path(sys.base_prefix), Path(os.environ.get("JAVA_HOME") or "/")}
    roots |= {each.parents[1] for each in tools if each.parent.name in ("bin", "shims")}
    paths = [each for pattern in _SYSTEM.split() for each in Path("/").glob(pattern[1:])]
    paths += [each for root in roots for pattern in _INSTALLED.split() for each in root.glob(pattern)]
    libraries = os.environ.get("LD_LIBRARY_PATH", "").split(os.pathsep)
    named = (*site.getsitepackages(), sysconfig.get_path("stdlib"), *libraries, *words)
    paths += [*tools, *(Path(each) for each in named if each.startswith("/") and each != "/")]
    hidden = [each.resolve() for each in (*private, Path(tempfile.gettempdir()))]
    found = {each for path in paths if os.path.exists(path) for each in _without(path.resolve(), hidden)}  # noqa: PTH110
    return sorted(str(each) for each in found if found.isdisjoint(each.parents))


def _without(path: Path, hidden: Sequence[Path]) -> Iterator[Path]:
    """Landlock can only allow, so a folder that holds something hidden is allowed part by part."""
    if not any(each.is_relative_to(path) for each in hidden):
        yield path
    elif path not in hidden:
        with suppress(OSError):
            for part in path.iterdir():
                yield from () if part.is_symlink() else _without(part, hidden)
