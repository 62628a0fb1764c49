import re


def test_each_classic_solver_gets_a_row_and_their_moves_agree(hanoi_in_process):
    done = hanoi_in_process("compare", "--n", 11)
    rows = re.findall(r"^(\S+) +2,047 +[\d,.]+ ms +[\d,.]+ KiB$", done.stdout, re.MULTILINE)
    assert (done.returncode, done.stderr) == (0, "")
    assert rows == ["recursive", "iterative", "binary", "shortest"]
    assert "The moves agree" in done.stdout


def test_only_the_solvers_that_apply_take_part(hanoi_in_process):
    done = hanoi_in_process("compare", "--n", 64, "--pegs", 6)
    assert done.returncode == 0
    assert "Only frame-stewart" in done.stdout


def test_a_job_that_would_never_end_is_refused(hanoi_in_process):
    done = hanoi_in_process("compare", "--n", 64)
    assert (done.returncode, done.stdout) == (2, "")
    assert "stops at 5,000,000: use fewer disks" in done.stderr
