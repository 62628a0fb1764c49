"""What a text holds besides its answer: a language model's thinking, and quoted code."""

import re

from hanoi_render.sources.movelists.reading import ListText

_TAG = r"(?:think|thinking|thought|reasoning|scratchpad)>"
_OPENS, _CLOSES = re.compile(f"<{_TAG}"), re.compile(f"</{_TAG}")
_DEFINES = ("def ", "function ", "func ", "fn ", "fun ", "procedure ", "void ")
_DEFINITION = re.compile(
    rf"(?m)^([ \t]*+)(?:\w++ ){{0,3}}?(?:{'|'.join(_DEFINES)})\w++ ?\((?!(?:\w+ ?= ?)?\d).*+"
    r"(?:\n++\1(?:[ \t].*+|[{}]))*+"
)
"""A function's head and the lines that are indented under it. With a number for n, it is a traced call."""
_DATA = re.compile(r"[\[(]\d+, ?\d")


def answer_in(text: ListText) -> ListText:
    """The text with all that blanked out, and every other character in its place."""
    content, done = text.content, 0
    parts = []
    while opening := _OPENS.search(content, done) or (not done and _CLOSES.search(content)):
        # Some chat programs leave the opening tag out, and a text that was cut off lacks the closing one.
        closing = _CLOSES.search(content, opening.start())
        start = opening.start() if opening.re is _OPENS else 0
        end = closing.end() if closing else len(content)
        parts += [content[done:start], _blank(content[start:end])]
        done = end
    content = "".join([*parts, content[done:]])
    if parts and not content.strip():
        raise text.error("There is only thinking here, and no answer: add the list of moves.", done)
    if any(word in content for word in _DEFINES):  # Far quicker than the pattern.
        content = _DEFINITION.sub(lambda code: "\n".join(map(_only_data, code[0].split("\n"))), content)
    return text._replace(content=content)


def _blank(text: str) -> str:
    return "\n".join(" " * len(line) for line in text.split("\n"))


def _only_data(line: str) -> str:
    """A function may do no more than return the answer."""
    return line if _DATA.search(line) else _blank(line)
