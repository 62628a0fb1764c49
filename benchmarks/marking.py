"""Times `hanoi check --run --report` on a class of thirty programs, half of them wrong: the whole process."""

import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

ROOT = Path(__file__).parents[1]
sys.path.insert(0, str(ROOT))

from tests.sources.programs.corpus import SAMPLES, Sample  # noqa: E402

MOST_SECONDS, DISKS = 20, 4


def a_class() -> list[Sample]:
    """Fifteen right and fifteen wrong samples, at even intervals."""
    usable = [each for each in SAMPLES.values() if each.n == DISKS and not each.options]
    right = [each for each in usable if each.verdicts == ["optimal"]]
    wrong = [each for each in usable if each not in right]
    return [group[index * len(group) // 15] for group in (right, wrong) for index in range(15)]


def mark(samples: list[Sample]) -> list[str]:
    """Returns the names of the samples that were misjudged."""
    with tempfile.TemporaryDirectory() as folder:
        for number, sample in enumerate(samples):
            name = f"{sample.name}_{number}_assignsubmission_file_/hanoi{Path(sample.name).suffix}"
            sample.save(Path(folder, "class"), name)
        command = [sys.executable, str(ROOT / "cli.py"), "check", "class", "--run", "--json"]
        command += ["--n", str(DISKS), "--report", "feedback"]
        done = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    verdicts = {each["student"]: each for each in map(json.loads, done.stdout.splitlines())}
    if len(verdicts) != len(samples):
        sys.exit(done.stderr)
    return [
        each.name
        for each in samples
        if verdicts[each.name]["verdict"] not in each.verdicts
        or (verdicts[each.name]["cause"] or {}).get("line") not in each.lines
    ]


def main() -> None:
    samples, start = a_class(), time.perf_counter()
    missed = mark(samples)
    seconds, used = time.perf_counter() - start, os.times()
    print(f"{len(samples)} programs on {os.cpu_count()} cores: {seconds:.1f} s", end="")
    print(f" ({used.children_user + used.children_system:.1f} s of processor time)")
    print(f"{len(samples) - len(missed)} judged rightly", *missed, sep="; not ")
    sys.exit(1 if missed or seconds > MOST_SECONDS else 0)


if __name__ == "__main__":
    main()
