"""`java Main.java` runs the file's first class, and before Java 22 compiles no other file."""

import re
from pathlib import Path

from hanoi_render.sources.programs.source import Program

_MISSING = re.compile(r"symbol: +(?:class|variable) (\w+)")
_PACKAGE = re.compile(r"(?m)^\s*package\s+([\w.]+)\s*;")


def files_to_compile(program: Program, steps: list[list[str]], complaint: str) -> set[str]:
    """The student's files that a plain `java {file}` failed to make use of, with the program's own."""
    if len(steps) > 1 or Path(steps[0][0]).stem != "java" or "{file}" not in steps[0]:
        return set()
    missed = {f"{name}.java" for name in _MISSING.findall(complaint)} & set(program.files.paths)
    return missed | {program.files.main} if missed or "can't find main" in complaint else set()


def compiled(program: Program, step: list[str], files: set[str]) -> list[list[str]]:
    """That step as two: one compiles these files, and one runs the class that the program is named after."""
    package = _PACKAGE.search(program.text)
    main = f"{package[1]}.{{name}}" if package else "{name}"
    return [
        [step[0], "com.sun.tools.javac.Main", "-d", ".", *sorted(files)],
        [main if word == "{file}" else word for word in step],
    ]
