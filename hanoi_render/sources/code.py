"""The text of a source file or a notebook."""

import json
import re
from importlib.util import decode_source
from pathlib import Path

from hanoi_render.support.text import Unreadable, decode, read_bytes

_WRAPPER = re.compile(r"\A\s*%%(?:time|capture|writefile).*|%time(?:it)? +(?:-\w ?\d* +)*")
"""The magics that stand before ordinary Python."""


def read_source(path: Path) -> str:
    """A notebook gives its code cells in order as plain Python, each under a comment with its number."""
    if path.suffix.lower() == ".ipynb":
        cells = ((at, cell) for at, cell in enumerate(code_cells(path), 1) if cell.strip())
        return "\n".join(f"# Cell {at}\n{_as_python(cell).rstrip()}\n" for at, cell in cells)
    data = read_bytes(path)
    if path.suffix.lower() not in (".py", ".pyw"):
        return decode(data, path.suffix)[0]
    try:
        return decode_source(data)
    except (SyntaxError, UnicodeError, LookupError) as error:
        raise Unreadable("Python cannot decode this file: save it as UTF-8.") from error


def code_cells(path: Path) -> list[str]:
    """As they were typed, magics and all."""
    data = read_bytes(path)
    try:
        return ["".join(cell["source"]) for cell in json.loads(data)["cells"] if cell["cell_type"] == "code"]
    except (ValueError, TypeError, KeyError, RecursionError) as error:
        raise Unreadable("This is not a notebook as Jupyter saves it: save it again.") from error


def _as_python(cell: str) -> str:
    """With `pass` for each line that only IPython understands."""
    from IPython.core.inputtransformer2 import TransformerManager  # Slow to load.

    python: str = TransformerManager().transform_cell(_WRAPPER.sub("", cell))  # type: ignore[no-untyped-call]
    return re.sub(r"(?m)^([ \t]*)get_ipython\(\)\..*", r"\1pass", python)
