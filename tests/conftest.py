import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=50, database=None)
settings.load_profile("seeded")

CLI = [sys.executable, str(Path(__file__).parents[1] / "cli.py")]


@pytest.fixture
def hanoi(tmp_path):
    """Runs the command line as a user does, in an empty folder: hanoi("solve", "--n", 3)."""

    def run(*args, **options):
        options = {"cwd": tmp_path, "capture_output": True, "encoding": "utf-8", "timeout": 300, **options}
        if "input" not in options:
            options.setdefault("stdin", subprocess.DEVNULL)
        return subprocess.run([*CLI, *map(str, args)], **options)

    return run
