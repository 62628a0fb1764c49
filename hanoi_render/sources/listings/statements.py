"""A function's body as nested statements, whether braces, indentation or `end if` nest them."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from hanoi_render.sources.listings.expressions import OPERATOR_WORDS
from hanoi_render.sources.listings.tokens import OPENING, CodeToken, closing, split

_ENDS_UNFINISHED = {"+", "-", "*", ",", "<<", "=", "and", "or", "?", "\\", "%"}
_LABELS = ("case", "default")
_CONTINUES = {"+", ".", "<<", "and", "or", "?", ":"}


class Statement(NamedTuple):
    tokens: Sequence[CodeToken]
    """Of an `if`, its condition. Of a loop or the like, its head."""
    line: int
    body: Sequence["Statement"] = ()
    otherwise: Sequence["Statement"] = ()
    is_test: bool = False


def every(statements: Sequence[Statement]) -> Iterator[Statement]:
    for statement in statements:
        yield statement
        yield from every([*statement.body, *statement.otherwise])


class Parser:
    """Reads from `index` on, and leaves it after what was read."""

    def __init__(self, tokens: Sequence[CodeToken], index: int, braces: bool, python: bool) -> None:
        """With `braces` indentation means nothing, as in C. In Python, braces and `end` close no block."""
        self.tokens, self.index, self._braces, self._python = tokens, index, braces, python

    def _peek(self, ahead: int = 0) -> CodeToken:
        if self.index + ahead < len(self.tokens):
            return self.tokens[self.index + ahead]
        return CodeToken("}", "", "sign", 0, -1, True)

    def _skip(self, *texts: str) -> bool:
        start = self.index
        while self._peek().text in texts:
            self.index += 1
        return self.index > start

    def block(self, indent: int) -> list[Statement]:
        """The body of something whose line has this indentation."""
        self._skip("then", "do", ":", ",", "begin")
        statements: list[Statement] = []
        if self._peek().text == "{" and not self._python:
            self.index += 1
            while self._peek().text != "}":
                if not (self._skip("else") or self._skip_end()):
                    statements += self._statement()
            self.index += 1
        elif self._braces:
            statements = self._statement()
        else:
            unindented = self._peek().first and self._peek().indent <= indent
            while (token := self._peek()).text not in ("}", "else", "elif"):
                is_inside = token.first and token.indent > indent
                if (token.first and not is_inside and not unindented) or (self._at_end() and not is_inside):
                    break
                if not self._skip_end():
                    statements += self._statement()
        return statements

    def _at_end(self) -> bool:
        """At `end`, `end if` or the like, and not at a peg of that name."""
        token, following = self._peek(), self._peek(1)
        if self._braces or self._python or token.text not in ("end", "endif"):
            return False
        if token.text == "endif" or (following.text == "if" and not following.first):
            return True
        return token.first and (following.first or following.kind == "word" or following.text in (";", "-"))

    def _skip_end(self) -> bool:
        if not self._at_end():
            return False
        self.index += 1
        while not self._peek().first and self._peek().text != "else":
            self.index += 1
        return True

    def close(self, indent: int) -> None:
        """Passes the `end` of a block, if it has one."""
        if self._peek().indent >= indent:
            self._skip_end()

    def _statement(self) -> list[Statement]:
        head = self._peek()
        if self._skip(";", "begin") or head.text == "}":
            return []
        if head.text == "{" and not self._python:
            return self.block(head.indent)
        if head.text in ("if", "elif"):
            self.index += 1
            return [self._compound(head, self._condition(), is_test=True)]
        if head.text in ("switch", "match") and self._peek(1).text not in ("=", "."):
            self.index += 1
            subject = self._condition()
            self._skip(":")
            braced = self._skip("{")
            cases = self._cases(subject, braced)
            self.index += braced
            return cases[0]
        tokens = self._simple()
        if len(parts := split(tokens, "if")) == 2 and parts[1]:  # return [] if n == 0 else …
            lead = tokens[:1] if head.text == "return" else []
            has_else = not self._peek().first and self._skip("else")
            no = [Statement([*lead, *self._simple()], head.line)] if has_else else []
            return [Statement(parts[1], head.line, [Statement(parts[0], head.line)], no, is_test=True)]
        if self._peek().text == "{" or (tokens[-1].text in (":", "do", "then") and self._peek().first):
            return [self._compound(head, tokens, is_test=False)]
        self._skip(";")
        if all(token.kind == "string" for token in tokens):
            return []
        return [_choice(tokens)]

    def _cases(self, subject: Sequence[CodeToken], braced: bool) -> tuple[list[Statement], list[Statement]]:
        """The rest of a `switch` as a chain of tests, and what runs if the case above falls through."""
        label, start = self._peek(), self.index + 1
        if label.text not in _LABELS:
            return [], []
        while self._peek().text not in (":", "->", "}"):
            self.index += 1
        value, falls = self.tokens[start : self.index], braced and self._peek().text == ":"
        self._skip(":", "->")
        body = [] if braced else self.block(label.indent)
        while braced and self._peek().text not in (*_LABELS, "}"):
            body += self._statement()
        otherwise, below = self._cases(subject, braced)
        if falls and not (body and body[-1].tokens and body[-1].tokens[0].text == "break"):
            body += below
        if not value or value[0].text == "_":
            return body, body
        test = [token._replace(line=label.line) for token in (*subject, label._replace(text="=="), *value)]
        return [Statement(test, label.line, body, otherwise, is_test=True)], body

    def _compound(self, head: CodeToken, tokens: Sequence[CodeToken], is_test: bool) -> Statement:
        body, otherwise = self.block(head.indent), []
        if not self._braces and self._peek().indent >= head.indent and self._at_end():
            # Pascal closes a branch before its `else`.
            if self._peek(1).text != "else":
                self._skip_end()
                return Statement(tokens, head.line, body, (), is_test)
            self._skip_end()
        following = self._peek()
        if following.text in ("else", "elif") and (self._braces or following.indent >= head.indent):
            self._skip("else")
            if self._peek().text == "elif" or (self._peek().text == "if" and not self._peek().first):
                otherwise = self._statement()
            else:
                otherwise = self.block(head.indent)
            self.close(head.indent)
        return Statement(tokens, head.line, body, otherwise, is_test)

    def _advance(self) -> None:
        self.index = (closing(self.tokens, self.index) if self._peek().text in OPENING else self.index) + 1

    def _at_new_line(self) -> bool:
        """A statement goes on over a line that ends or begins with an operator."""
        token = self._peek()
        unfinished = self._peek(-1).text in _ENDS_UNFINISHED or token.text in _CONTINUES
        is_one_string = self._braces and token.kind == self._peek(-1).kind == "string"
        return token.text == "}" or (token.first and not unfinished and not is_one_string)

    def _simple(self) -> Sequence[CodeToken]:
        start = self.index
        self._advance()
        while not (self._at_new_line() or self._peek().text in (";", "else") or self._at_end()):
            before = self._peek(-1)
            is_name = before.kind == "word" and before.text not in ("return", "yield")
            if self._peek().text == "{" and (is_name or before.text == ")") and not self._python:
                break
            self._advance()
        return self.tokens[start : self.index]

    def _condition(self) -> Sequence[CodeToken]:
        """Up to `then` or the like; without one, up to where two operands meet, as in `if n = 0 return`."""
        start, meeting = self.index, None
        self._advance()
        if self._braces and self.tokens[start : start + 1] and self.tokens[start].text == "(":
            return self.tokens[start : self.index]
        while self._peek().text not in ("then", "do", ":", ",", "{"):
            before, token = self._peek(-1), self._peek()
            if self._at_new_line() or token.text in (";", "return"):
                self.index = meeting or self.index
                break
            operand_ends = before.text == ")" or (before.kind != "sign" and before.text not in OPERATOR_WORDS)
            if operand_ends and token.kind == "word" and token.text not in OPERATOR_WORDS:
                meeting = meeting or self.index
            self._advance()
        return self.tokens[start : self.index]


def _choice(tokens: Sequence[CodeToken]) -> Statement:
    """A plain statement; but `return a ? b : c` is an `if`."""
    parts = split(tokens, "?", ":")
    is_choice = len(parts) == 3 and all(parts) and len(split(tokens, "?")) == 2
    if is_choice and len(split(parts[0], "=", "<<")) == 1:
        lead = list(tokens[:1]) if tokens[0].text == "return" else []
        yes, no = ([Statement([*lead, *part], part[0].line)] for part in parts[1:])
        return Statement(parts[0][len(lead) :], tokens[0].line, yes, no, is_test=True)
    return Statement(tokens, tokens[0].line)
