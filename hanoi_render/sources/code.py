"""The text of a source file or a notebook."""

import json
import re
from collections.abc import Callable
from importlib.util import decode_source
from pathlib import Path

from hanoi_render.support.text import Unreadable, decode, printable, read_bytes

_ENDINGS = (
    "py|pyw|ipynb|java|kt|scala|c|cc|cpp|cxx|cs|[mc]?js|ts|go|rs|rb|pl|php|swift|hs|ml|lua|r|jl|m|sh|rkt|scm"
)


def is_code(name: str) -> bool:
    """Whether a file's name is a program's."""
    return bool(re.search(rf"(?i)\.({_ENDINGS})$", name))


def read_source(path: Path, as_python: Callable[[str], str] = str) -> str:
    """A notebook gives its code cells in order, each under a comment with its number."""
    if path.suffix.lower() == ".ipynb":
        cells = ((at, cell) for at, cell in enumerate(_code_cells(path), 1) if cell.strip())
        return "\n".join(f"# Cell {at}\n{as_python(cell).rstrip()}\n" for at, cell in cells)
    data = read_bytes(path)
    if path.suffix.lower() not in (".py", ".pyw"):
        return decode(data, path.suffix)[0]
    try:
        return decode_source(data)
    except (SyntaxError, UnicodeError, LookupError) as error:
        raise Unreadable("Python cannot decode this file: save it as UTF-8.") from error


def _code_cells(path: Path) -> list[str]:
    """As they were typed, magics and all."""
    data = read_bytes(path)
    try:
        book = json.loads(data)
        language = str(book.get("metadata", {}).get("kernelspec", {}).get("language", "python"))
        cells = ["".join(cell["source"]) for cell in book["cells"] if cell["cell_type"] == "code"]
    except (ValueError, TypeError, KeyError, AttributeError, RecursionError) as error:
        raise Unreadable("This is not a notebook as Jupyter saves it: save it again.") from error
    if not language.lower().startswith("python"):
        raise Unreadable(f"This notebook is in {printable(language)}: save its code as a file of its own.")
    return cells
