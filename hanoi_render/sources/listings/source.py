"""What --code names: a file, or one of the ready listings."""

import re
import tomllib
from pathlib import Path

from pygments.lexers import find_lexer_class_for_filename

from hanoi_render.drawing.syntax import PSEUDOCODE
from hanoi_render.puzzle.trace import Listing
from hanoi_render.sources.code import read_source
from hanoi_render.sources.listings.procedure import Procedure, understood
from hanoi_render.support.errors import HanoiError
from hanoi_render.support.files import protect
from hanoi_render.support.text import Unreadable

MOST_CHARACTERS = 50_000
_ALIASES = {"c++": "cpp", "js": "javascript", "py": "python", "pseudo": PSEUDOCODE}
_PROSE = ("text", "markdown")
_LINE_NUMBER = re.compile(r"^ *(step +)?(\d+([.:)]|(?=\s)|$)|\([a-z]\)(?= ))", re.IGNORECASE | re.MULTILINE)


def read_code(code: str | Path) -> Procedure:
    """A ready listing's name wins over a file's, unless it is given as a path."""
    ready = tomllib.loads(Path(__file__).with_name("ready.toml").read_text("utf-8"))
    ready["c"] = ready["java"]  # The two are spelt alike.
    if isinstance(code, str) and (name := _ALIASES.get(code.lower(), code.lower())) in ready:
        return understood(Listing(ready[name], name), name)
    path = Path(code)
    if not path.is_file():
        raise HanoiError(f"There is no file {str(code)!r}: give --code a file, or one of {', '.join(ready)}.")
    protect(path)
    try:
        text = read_source(path)
    except Unreadable as error:
        raise HanoiError(f"{path} is not plain text or a notebook: save the code as UTF-8 text.") from error
    if len(text) > MOST_CHARACTERS:
        raise HanoiError(f"{path} is over the limit of {MOST_CHARACTERS:,} characters: keep the function.")
    text = _unnumbered(text.replace("\u00a0", " ").expandtabs(4))
    return understood(Listing(text, _language(path)), str(path))


def _language(path: Path) -> str:
    """By the file's ending, since Pygments cannot tell it from a short listing."""
    lexer = find_lexer_class_for_filename(path.name.lower().replace(".ipynb", ".py"))
    return lexer.aliases[0] if lexer and lexer.aliases and lexer.aliases[0] not in _PROSE else PSEUDOCODE


def _unnumbered(text: str) -> str:
    """A listing that was copied from a book has numbers before its lines; the panel shows its own."""
    if len(_LINE_NUMBER.findall(text)) * 2 < sum(bool(line.strip()) for line in text.split("\n")):
        return text
    return _LINE_NUMBER.sub(lambda number: " " * len(number[0]), text)
