"""The rules of marking, on programs that are put together at random. Plain Python says which are right."""

import json
import re
import subprocess
import sys
from typing import NamedTuple

import pytest
from hypothesis import HealthCheck, assume, given, settings
from hypothesis import strategies as st

from hanoi_render import check_program
from tests import oracle

pytestmark = pytest.mark.slow

NAMES = [("n", "source", "spare", "target"), ("k", "a", "b", "c"), ("hoehe", "x", "z", "y")]
BODIES = {
    "prints": "if {n} > 0:\n  {first}\n  print('Move disk', {disk}, 'from', {a}, 'to', {c})\n  {second}",
    "base": "if {n} == 1:\n    print({a}, '->', {c})\n    return\n{first}\nprint({a}, '->', {c})\n{second}",
    "returns": "if {n} == 0:\n    return []\nreturn {first} + [({a}, {c})] + {second}",
}
MAINS = {
    "fixed": "show(3)",
    "asks": "show(int(input('Disks: ')))",
    "greets": "name = input('Your name: ')\nprint('Hello', name)\nshow(int(input('Disks: ')))",
    "argument": "import sys\nshow(int(sys.argv[1]))",
    "guarded": "if __name__ == '__main__':\n    SIZE = 5\n    show(SIZE)",
    "sizes": "for size in range(2, 5):\n    print('With', size, 'disks:')\n    show(size)",
    "tests": "import unittest\nclass Test(unittest.TestCase):\n    def test_it(self):\n        show(2)\n"
    "        show(3)\nunittest.main(argv=['test'])",
}
MISTAKES = [
    (r"solve\((\w+) - 1", r"solve(\1"),
    (r"(solve\(.*?), (\w+), (\w+)\)(?!:)", r"\1, \3, \2)"),
    (r"print\((\w+), '->', (\w+)\)", r"print(\2, '->', \1)"),
    (r"> 0", "> 1"),
    (r"== ([01])", "== 2"),
    (r"\n +return\n", "\n"),
    (r"(?<!def )solve\(", "slove("),
    (r"in moves:", "in moves[1:]:"),
]


class Program(NamedTuple):
    solver: str
    main: str
    pegs: tuple
    form: str

    def save(self, folder):
        if self.form == "modules":
            (folder / "towers.py").write_text(self.solver)
            (folder / "p.py").write_text(f"from towers import show\n{self.main}\n")
        elif self.form == "notebook":
            cells = [{"cell_type": "code", "source": each} for each in (self.solver, self.main)]
            (folder / "p.ipynb").write_text(json.dumps({"cells": cells}))
        else:
            (folder / "p.py").write_text(f"{self.solver}{self.main}\n")
        return next(folder.glob("p.*"))


@st.composite
def programs(draw, forms=("file", "file", "modules", "notebook"), mains=tuple(MAINS), plain=False):
    n, a, b, c = draw(st.sampled_from(NAMES))
    order, body = draw(st.permutations(range(4))), draw(st.sampled_from(list(BODIES)))
    pegs = (
        ("A", "B", "C")
        if plain
        else draw(st.sampled_from([("A", "B", "C"), (1, 2, 3), (7, 5, 4), ("B", "C", "A"), ("A", "C", "B")]))
    )

    def call(*values):
        return f"solve({', '.join(str(values[at]) for at in order)})"

    disk = draw(st.sampled_from([n, f"{n} - 1", f"2 * {n}"]))
    calls = {"first": call(f"{n} - 1", a, c, b), "second": call(f"{n} - 1", b, a, c)}
    lines = BODIES[body].format(n=n, a=a, c=c, disk=disk, **calls).split("\n")
    start = call("disks", *map(repr, pegs))
    show = f"moves = {start}\n    for one, other in moves:\n        print(one, '->', other)"
    solver = f"def {call(n, a, b, c)}:\n" + "".join(f"    {line}\n" for line in lines)
    solver += f"def show(disks):\n    {show if body == 'returns' else start}\n"
    return Program(solver, MAINS[draw(st.sampled_from(mains))], pegs, draw(st.sampled_from(forms)))


@st.composite
def wrong_programs(draw, **kinds):
    program = draw(programs(plain=True, **kinds))
    places = [(match, new) for old, new in MISTAKES for match in re.finditer(old, program.solver)]
    match, new = draw(st.sampled_from(places))
    text = program.solver[: match.start()] + match.expand(new) + program.solver[match.end() :]
    assume(not prints_a_solution(text))
    return program._replace(solver=text)


def prints_a_solution(solver):
    code = f"{solver}\nfor size in range(1, 5):\n    show(size)\n    print('.')"
    done = subprocess.run([sys.executable, "-S", "-c", code], capture_output=True, text=True)
    printed = [re.findall(r"([ABC]) (?:->|to) ([ABC])", part) for part in done.stdout.split(".\n")]
    right = [[("ABC"[a], "ABC"[b]) for _, a, b in oracle.textbook(n)] for n in range(1, 5)]
    return done.returncode == 0 and printed[:4] == right


def applied(fix, text, line):
    """Follows the advice as a student would."""
    lines, codes = text.split("\n"), re.findall(r"`([^`]+)`", fix)
    other = int(re.search(r"\d+(?=\.$)|$", fix)[0] or line) - 1

    def like(at, code, more=""):
        return re.match(r" *", lines[at])[0] + more + code

    if fix.startswith("Begin"):
        lines.insert(line, like(line, codes[0]))
    elif fix.startswith("Add"):
        lines.insert(other + ("after" in fix), like(other, codes[0]))
    elif fix.startswith("Swap lines"):
        lines[line - 1], lines[other] = lines[other], lines[line - 1]
    else:
        assert fix.startswith(("Write", "Swap", "Change")), fix
        lines[line - 1] = like(line - 1, codes[-1])
    return "\n".join(lines)


FEW = {"suppress_health_check": list(HealthCheck)}


@settings(max_examples=40, **FEW)
@given(program=programs())
def test_a_right_program_is_right_however_it_is_dressed(tmp_path_factory, program):
    verdict = check_program(program.save(tmp_path_factory.mktemp("right")), n=4)
    assert (verdict.verdict, verdict.moves) == ("optimal", 15), verdict


@settings(max_examples=16, **FEW)
@given(program=wrong_programs())
def test_a_program_with_a_real_mistake_never_passes(tmp_path_factory, program):
    verdict = check_program(program.save(tmp_path_factory.mktemp("wrong")), n=4, source="A", target="C")
    assert verdict.verdict not in ("optimal", "solved"), verdict


@settings(max_examples=10, **FEW)
@given(program=wrong_programs(forms=["file"], mains=["fixed", "asks", "argument"]))
def test_any_fix_that_we_offer_makes_plain_python_print_a_solution(tmp_path_factory, program):
    cause = check_program(program.save(tmp_path_factory.mktemp("fix")), n=4, target="C").cause
    assume(cause and cause.fix)
    assert prints_a_solution(applied(cause.fix, program.solver, cause.line)), cause
