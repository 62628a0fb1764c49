"""Times `hanoi check` on lists of a million moves: the whole process, with its peak memory.

python benchmarks/move_list.py [--n DISKS] [STYLE ...]
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path

from hanoi_render.locales.words import Words
from hanoi_render.puzzle import Puzzle, Run
from hanoi_render.solvers import solve
from hanoi_render.sources.movelists.write import written
from hanoi_render.support.text import MAX_BYTES

MOST_SECONDS, MOST_MEGABYTES = 10, 150

Style = Callable[[Run], Iterator[str]]


def printed(template: str, pegs: str = "ABC") -> Style:
    return lambda run: (
        template.format(step=step, disk=disk, source=pegs[source], target=pegs[target])
        for step, (disk, source, target) in enumerate(run.moves(), 1)
    )


def plan(run: Run) -> Iterator[str]:
    stacks = [
        [f"peg{peg}", *(f"d{disk}" for disk in stack)] for peg, stack in enumerate(run.state(0).pegs, 1)
    ]
    for _, source, target in run.moves():
        disk = stacks[source].pop()
        yield f"(move {disk} {stacks[source][-1]} {stacks[target][-1]})\n"
        stacks[target].append(disk)


STYLES: dict[str, Style] = {
    "pairs": printed("{source} {target}\n", "123"),
    "sentences": printed("Move disk {disk} from rod {source} to rod {target}\n"),
    "numbered": printed("Step {step}: move disk {disk} from peg {source} to peg {target}\n", "123"),
    "chinese": printed("第{step}步：将{disk}号盘从 {source} 移动到 {target}\n"),
    "csv": printed("{step},{disk},{source},{target}\n", "012"),
    "one-line": printed("({source}, {target}), ", "012"),
    "bare-line": printed("{source} {target} ", "123"),
    "json": lambda run: written(run, "json", Words()),
    "plan": plan,
    "states": lambda run: (line.replace(" ", "") for line in written(run, "plateau", Words())),
}


def measure(path: Path) -> tuple[dict[str, object], float, float, float]:
    """The verdict, the seconds on the clock and on the processor, and the peak megabytes."""
    command = [sys.executable, str(Path(__file__).parents[1] / "cli.py"), "check", "--json", str(path)]
    began = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        assert process.stdout
        verdict = json.loads(process.stdout.read())
        _, _, usage = os.wait4(process.pid, 0)
    peak = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    return verdict, time.perf_counter() - began, usage.ru_utime + usage.ru_stime, peak / 1e6


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--n", type=int, default=20, help="disks; 20 make 1,048,575 moves")
    parser.add_argument("styles", nargs="*", metavar="STYLE", help=", ".join(STYLES))
    arguments = parser.parse_args()
    if unknown := set(arguments.styles) - set(STYLES):
        parser.error(f"there is no style {min(unknown)}: choose from {', '.join(STYLES)}")
    run, missed = solve(Puzzle(arguments.n)), False
    print(f"{run.count:,} moves; the target is {MOST_SECONDS} s and {MOST_MEGABYTES} MB\n")
    print("| Style | File, MB | Clock, s | Processor, s | Peak memory, MB |\n|---|--:|--:|--:|--:|")
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "moves.txt")
        for name in arguments.styles or STYLES:
            with path.open("w", encoding="utf-8") as file:
                file.writelines(STYLES[name](run))
            size = path.stat().st_size
            verdict, clock, processor, peak = measure(path)
            if (verdict["verdict"], verdict["moves"]) != ("optimal", run.count):
                sys.exit(f"{name} ({size:,} of {MAX_BYTES:,} bytes) was misjudged: {verdict}")
            missed |= processor > MOST_SECONDS or peak > MOST_MEGABYTES
            print(f"| {name} | {size / 1e6:.0f} | {clock:.1f} | {processor:.1f} | {peak:.0f} |", flush=True)
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
