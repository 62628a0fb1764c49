"""What an exception says about the program, and what it may only say about the way in which we ran it."""

import os
import re
import sys
from types import ModuleType

_PYTHON_2_NAMES = {
    "raw_input",
    "xrange",
    "unicode",
    "long",
    "basestring",
    "reduce",
    "cmp",
    "reload",
    "unichr",
}
_PYTHON_2 = (
    r"""(^|[:;])\s*(print|exec)\s+[^\s=(]|\bprint["']|<>|`.+`|\bur["']|\b(except|raise) \w+, |\b0\d+\b"""
)
_NEWER = {
    (3, 12): r"""[fF]r?(["'])[^{]*\{.*(\1.*\1|\\).*\}|^\s*(type \w+.*=|(def|class) \w+\[)""",
    (3, 14): r"""\bexcept [\w.]+, |\b[tT]r?["']""",
    (3, 15): r"^\s*lazy (import|from) |[\[{(]\*.* for ",
}
"""The syntax that each version brought."""


def describe(error: BaseException, file: str, folder: str) -> tuple[str, str, int | None, str | None] | None:
    """The kind, the text, the line in `file` and what it is about, as in `Failure`. None for a clean exit."""
    line, trail = None, error.__traceback__
    while trail:
        line = trail.tb_lineno if trail.tb_frame.f_code.co_filename == file else line
        trail = trail.tb_next
    text = f"{type(error).__name__}: {error}".replace(folder + os.sep, "")[:300].removesuffix(": ")
    if isinstance(error, SystemExit):
        told = str(error.code % 256) if isinstance(error.code, int) else text
        return None if error.code in (None, 0) else ("exit", told, line, "input")
    if isinstance(error, RecursionError):
        return "recursion", "", line, None
    if isinstance(error, SyntaxError):
        if error.filename != file:
            return "exception", text, line, _version(error) if error.filename != "<string>" else "input"
        return "syntax", f"{type(error).__name__}: {error.msg}", error.lineno, _version(error)
    return "exception", text, line, _about(error, folder)


def _version(error: SyntaxError) -> str | None:
    if any(sys.version_info < since and re.search(new, error.text or "") for since, new in _NEWER.items()):
        return "newer"
    return "python2" if isinstance(error, TabError) or re.search(_PYTHON_2, error.text or "") else None


def _about(error: BaseException, folder: str) -> str | None:
    if isinstance(error, ImportError):
        return None if (error.path or "").startswith(folder) else "package"
    if isinstance(error, AttributeError) and isinstance(error.obj, ModuleType):
        return None if str(vars(error.obj).get("__file__")).startswith(folder) else "package"
    if isinstance(error, NameError):
        return "python2" if error.name in _PYTHON_2_NAMES else None
    if isinstance(error, OSError) or type(error).__module__.startswith(("IPython", "subprocess", "_curses")):
        return "system"
    return "input" if isinstance(error, ValueError | LookupError | EOFError | AssertionError) else None
