"""The value of a test or an argument. Whole numbers, comparisons and logic are worked out; nothing runs."""

import ast
import operator
import re
from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from typing import Any

from hanoi_render.sources.listings.tokens import CodeToken

_PHRASES = {
    r"(is )?(greater|more|larger) than or equal to|is at least": ">=",
    r"(is )?(less|smaller) than or equal to|is at most": "<=",
    r"(is )?(greater|more|larger) than": ">",
    r"(is )?(less|smaller) than": "<",
    r"is not equal to|is not": "!=",
    r"(is )?equal to|equals|is|=": "==",
    r"zero": "0",
    r"one": "1",
}
OPERATOR_WORDS = {"and", "or", "not", "in", *re.findall("[a-z]+", " ".join(_PHRASES))} - {"zero", "one"}

_OPERATIONS: dict[type, Callable[..., Any]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.BitXor: operator.xor,
    ast.USub: operator.neg,
    ast.Not: operator.not_,
    ast.Eq: operator.eq,
    ast.NotEq: operator.ne,
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
}


def value_of(tokens: Sequence[CodeToken], variables: Mapping[str, int | None]) -> int | None:
    """None if it cannot be known."""
    texts = (each.text if (value := variables.get(each.text)) is None else str(value) for each in tokens)
    return _evaluated(" ".join(texts))


@lru_cache(maxsize=1024)
def _evaluated(text: str) -> int | None:
    for phrase, sign in _PHRASES.items():
        text = re.sub(rf"(?<!\S)({phrase})(?!\S)", sign, text)
    try:
        return _value(ast.parse(text.strip(), mode="eval").body)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return None


def _value(node: ast.expr) -> int | None:
    match node:
        case ast.Constant(int(number)):
            return number
        case ast.UnaryOp(sign, operand):
            return _applied(sign, operand)
        case ast.BinOp(left, sign, right):
            return _applied(sign, left, right)
        case ast.Compare(left, [sign], [right]):
            return _applied(sign, left, right)
        case ast.BoolOp(sign, operands):
            values, deciding = [_value(each) for each in operands], isinstance(sign, ast.Or)
            if any(value is not None and bool(value) == deciding for value in values):
                return deciding
            return None if None in values else not deciding
    return None


def _applied(sign: ast.AST, *operands: ast.expr) -> int | None:
    values = [_value(each) for each in operands]
    return None if None in values or type(sign) not in _OPERATIONS else int(_OPERATIONS[type(sign)](*values))
