"""Takes a Linux process's rights away for good: Landlock for files and signals, seccomp for all else."""

import ctypes
import fcntl
import os
import struct
import termios
from collections.abc import Iterable, Sequence
from contextlib import ExitStack, suppress
from errno import EACCES, ENOSYS, ENOTSUP, EPERM

_CREATE_RULESET, _ADD_RULE, _RESTRICT_SELF = 444, 445, 446
_OLDEST_LANDLOCK, _SCOPES_SIGNALS = 3, 6
"""Versions of Landlock: those of Linux 6.2 and 6.12. Before 3, any file can be cut short."""
_EXECUTE, _WRITE, _READ, _LIST, _TRUNCATE = 1, 2, 4, 8, 1 << 14
_ALL_RIGHTS, _FILE_RIGHTS = (1 << 15) - 1, _EXECUTE | _WRITE | _READ | _TRUNCATE
_SCOPE_SIGNAL, _NO_NEW_PRIVILEGES, _CAPABILITIES_VERSION = 2, 38, 0x20080522
_ALLOW, _ERROR, _ASK, _MASKED_EQUAL = 0x7FFF0000, 0x50000, 0x7FC00000, 7
_RECEIVE, _SEND = 0xC0502100, 0xC0182101

_HARMLESS = """
read write readv writev pread64 pwrite64 preadv pwritev preadv2 pwritev2 lseek sendfile splice copy_file_range
open openat creat close close_range dup dup2 dup3 pipe pipe2 flock fsync fdatasync fadvise64 fallocate
truncate ftruncate stat fstat lstat newfstatat statx statfs fstatfs access faccessat faccessat2 readlink
readlinkat getdents getdents64 getcwd chdir fchdir umask mkdir mkdirat rmdir rename renameat renameat2 link
linkat unlink unlinkat symlink symlinkat mknod mknodat memfd_create brk mmap munmap mremap mprotect madvise
msync mincore membarrier get_mempolicy poll ppoll select pselect6 epoll_create epoll_create1 epoll_ctl
epoll_wait epoll_pwait eventfd eventfd2 sendto recvfrom sendmsg recvmsg shutdown getsockname getpeername
getsockopt setsockopt clone fork vfork execve execveat exit exit_group wait4 waitid futex set_tid_address
set_robust_list rseq arch_prctl prctl restart_syscall sched_yield sched_getaffinity sched_getparam
sched_getscheduler sched_get_priority_min sched_get_priority_max getpriority getcpu rt_sigaction
rt_sigprocmask rt_sigreturn rt_sigpending rt_sigsuspend rt_sigtimedwait sigaltstack signalfd4 pause alarm
getitimer setitimer timer_create timer_settime timer_gettime timer_delete timerfd_create timerfd_settime
nanosleep clock_nanosleep clock_gettime clock_getres gettimeofday time times getpid getppid gettid getpgrp
getpgid getsid getuid geteuid getgid getegid getgroups getresuid getresgid setresuid setresgid capget
getrlimit setrlimit getrusage getrandom uname sysinfo"""
"""They act on the process itself, on what it holds open, or on files, which Landlock guards."""
_PRETENDED = "setsid setpgid utime utimes utimensat futimesat"
"""They succeed and do nothing. Nothing can leave its process group, so one signal ends all."""
_CHMODS = ("chmod", "fchmod", "fchmodat")
"""Landlock does not guard them, and a linker needs them, so the keeper does them where they are allowed."""
_BY_ARGUMENT = (
    ("prlimit64", 0, 0xFFFFFFFF, [0]),  # Its own limits.
    ("socketpair", 1, 0xF, [1, 5]),  # Not for datagrams, which can be sent to any socket.
    ("fcntl", 1, 0xFFFFFFFF, [*range(8), 36, 37, 38, 1030, 1031, 1032]),  # Not F_SETOWN, which sends signals.
    ("ioctl", 1, 0xFFFFFFFF, [termios.TCGETS, termios.FIONREAD, termios.FIONBIO, termios.FIOCLEX]),
    ("ioctl", 1, 0xFFFFFFFF, [termios.TIOCGWINSZ, termios.FIONCLEX]),
)
"""A call, one of its arguments, a mask, and the values that are allowed."""


class Confinement:
    """Made once by the keeper, and entered by each process that it starts. Raises OSError if it cannot be."""

    def __init__(self, readable: Sequence[str]) -> None:
        self._readable, self._libc = readable, ctypes.CDLL(None, use_errno=True)
        self._version = self._libc.syscall(_CREATE_RULESET, None, ctypes.c_size_t(0), 1)
        if self._version < _OLDEST_LANDLOCK:
            raise OSError("it needs Linux 6.2 or later, with Landlock switched on")
        self._seccomp = ctypes.CDLL("libseccomp.so.2")
        self._seccomp.seccomp_init.restype = ctypes.c_void_p
        self._filter = ctypes.c_void_p(self._seccomp.seccomp_init(_ERROR | ENOSYS))
        actions = (
            (_ALLOW, _HARMLESS),
            (_ERROR, _PRETENDED),
            (_ALLOW if self._version >= _SCOPES_SIGNALS else _ERROR | EPERM, "kill tkill tgkill"),
            (_ASK, " ".join(_CHMODS)),
            (_ERROR | EACCES, "socket chown fchown lchown fchownat"),
            (_ERROR | ENOTSUP, "listxattr llistxattr flistxattr getxattr lgetxattr fgetxattr fsetxattr"),
        )
        for action, names in actions:
            for name in names.split():
                self._rule(action, name)
        for name, index, mask, values in _BY_ARGUMENT:
            for value in values:
                self._rule(_ALLOW, name, struct.pack("IIQQ", index, _MASKED_EQUAL, mask, value))
        # A pipe holds the whole filter, and some builds of Python have no os.memfd_create.
        reading, writing = os.pipe()
        self._seccomp.seccomp_export_bpf(self._filter, writing)
        os.close(writing)
        with os.fdopen(reading, "rb") as file:
            self._program = ctypes.create_string_buffer(file.read())

    def enter(self, writable: Iterable[str]) -> int:
        """Returns the descriptor on which the keeper is asked to change a file's mode."""
        libc, scoped = self._libc, _SCOPE_SIGNAL if self._version >= _SCOPES_SIGNALS else 0
        handled = struct.pack("QQQ", _ALL_RIGHTS, 0, scoped)
        rules = _checked(libc.syscall(_CREATE_RULESET, handled, ctypes.c_size_t(len(handled)), 0))
        for paths, rights in ((self._readable, _EXECUTE | _READ | _LIST), (writable, _ALL_RIGHTS)):
            for path in paths:
                place = os.open(path, os.O_PATH)
                allowed = rights if os.path.isdir(place) else rights & _FILE_RIGHTS
                _checked(libc.syscall(_ADD_RULE, rules, 1, struct.pack("=Qi", allowed, place), 0))
                os.close(place)
        _checked(libc.prctl(_NO_NEW_PRIVILEGES, *map(ctypes.c_ulong, (1, 0, 0, 0))))
        _checked(libc.capset(struct.pack("Ii", _CAPABILITIES_VERSION, 0), bytes(24)))  # Root keeps none.
        _checked(libc.syscall(_RESTRICT_SELF, rules, 0))
        os.close(rules)
        program = struct.pack("HP", len(self._program) // 8, ctypes.addressof(self._program))
        return _checked(libc.syscall(self._number("seccomp"), 1, 8, program))  # A filter, with a listener.

    def change_mode(self, listener: int, folder: str) -> None:
        """Does a chmod for the program, if the file is in its folder."""
        request, error = bytearray(80), EPERM
        with suppress(OSError):  # The process that asked may have ended since.
            fcntl.ioctl(listener, _RECEIVE, request)
            key, pid, _, number, _, _, *values = struct.unpack("QIIiIQ6Q", request)
            with suppress(OSError, OverflowError, ValueError), ExitStack() as held:
                name = _CHMODS[list(map(self._number, _CHMODS)).index(number)]
                start = -1 if name == "chmod" else ctypes.c_int(values.pop(0)).value
                path = os.fsencode(f"/proc/{pid}/" + ("cwd" if start < 0 else f"fd/{start}"))
                if name != "fchmod":
                    held.callback(os.close, memory := os.open(f"/proc/{pid}/mem", os.O_RDONLY))
                    path = os.path.join(path, os.pread(memory, 4096, values.pop(0)).split(b"\0")[0])
                # The file is held open, so that a link cannot be swapped in between the test and the change.
                held.callback(os.close, file := os.open(path, os.O_PATH))
                if os.readlink(f"/proc/self/fd/{file}").startswith(folder + os.sep):
                    os.chmod(f"/proc/self/fd/{file}", values[0] & 0o777)
                    error = 0
            fcntl.ioctl(listener, _SEND, struct.pack("QqiI", key, 0, -error, 0))

    def _number(self, name: str) -> int:
        return int(self._seccomp.seccomp_syscall_resolve_name(name.encode()))

    def _rule(self, action: int, name: str, test: bytes | None = None) -> None:
        if (number := self._number(name)) >= 0:  # Not every processor has every call.
            self._seccomp.seccomp_rule_add_array(self._filter, action, number, 1 if test else 0, test)


def _checked(result: int) -> int:
    if result < 0:
        raise OSError(f"the system refused it ({os.strerror(ctypes.get_errno()).lower()})")
    return result
