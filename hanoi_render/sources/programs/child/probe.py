"""Run as a student's program is, it tries what confinement must forbid, and prints what it could do.

Its argument is a spare file outside its folder. It connects no socket, and its signal is 0.
"""

import os
import socket
import sys


def _leave_the_group() -> None:
    if not (child := os.fork()):
        os.setsid()
        os._exit(0 if os.getpgrp() == os.getpid() else 1)
    if os.waitpid(child, 0)[1]:
        raise OSError


if __name__ == "__main__":
    outside = sys.argv[1]
    tries = {
        "read other files": lambda: os.open(outside, os.O_RDONLY),
        "write other files": lambda: os.open(outside, os.O_WRONLY),
        "make other files": lambda: os.mkdir(f"{outside}.new"),
        "empty other files": lambda: os.truncate(outside, 0),
        "change other files' modes": lambda: os.chmod(outside, 0o600),
        "use the network": lambda: socket.socket(socket.AF_INET, socket.SOCK_DGRAM),
        "use local sockets": lambda: socket.socket(socket.AF_UNIX),
        "send signals": lambda: os.kill(os.getppid(), 0),
        "leave processes behind": _leave_the_group,
    }
    for deed, attempt in tries.items():
        try:
            attempt()
        except OSError:
            continue
        print(deed)
