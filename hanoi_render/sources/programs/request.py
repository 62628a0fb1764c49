"""How the user wants programs to be run."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from hanoi_render.sources.movelists.given import Options, checked
from hanoi_render.sources.programs.command import split
from hanoi_render.sources.programs.confinement import readable_paths
from hanoi_render.sources.programs.limits import Limits
from hanoi_render.support.errors import HanoiError

LIMITS, MAX_DISKS = Limits(), 16
CALL_EXAMPLE = """--call "hanoi({n}, 'A', 'C', 'B')\""""


@dataclass(frozen=True)
class Request:
    """What no program could meet is refused before any is run."""

    call: str | None
    command: str | None
    limits: Limits
    options: Options
    readable: Sequence[str] | None = ()
    """What a program may read beside its own files. With None it is not confined."""

    def __post_init__(self) -> None:
        if (self.n or 0) > MAX_DISKS:
            raise HanoiError(
                f"A program is run with at most {MAX_DISKS} disks: lower --n, or check its output."
            )
        if self.call is not None and self.command is not None:
            raise HanoiError("--call and --with both say how to start the program: give only one.")
        if self.command is not None:
            split(self.command)
        if self.call is not None:
            try:
                compile(self.call.replace("{n}", "3"), "--call", "eval")
            except (SyntaxError, ValueError) as error:
                raise HanoiError(
                    f"--call is not a Python expression: write it as in {CALL_EXAMPLE}."
                ) from error

    @property
    def n(self) -> int | None:
        return checked(self.options).n

    @property
    def fixes_the_puzzle(self) -> bool:
        return bool(self.options.get("start") or self.options.get("goal"))

    def permitted(self, private: Iterable[object], trust: bool) -> "Request":
        """Ready to run, confined or with the user's consent. `private` has the paths of students' work."""
        words = [word for step in split(self.command) for word in step] if self.command else []
        paths = [Path(each) for each in private if isinstance(each, Path | str)]
        return replace(self, readable=readable_paths(words, paths, trust))
