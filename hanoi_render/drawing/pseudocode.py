"""A Pygments lexer for pseudocode, which has no grammar but a well-known vocabulary."""

import re

from pygments.lexer import RegexLexer
from pygments.token import Token

KEYWORDS = {
    "if": "if si se wenn falls если 如果 若 もし",
    "then": "then do alors faire entonces então entao dann то 则 那么 ならば",
    "else": "else otherwise sinon sino senão senao sonst иначе 否则",
    "elif": "elif elsif elseif",
    "begin": "begin début debut inicio início anfang нач начало",
    "end": "end fin fim ende кон конец все всё 结束",
    "endif": "endif fi finsi fimse endwhile endfor endprocedure endproc endfunction endsub endalgorithm",
    "return": "return exit stop retourner retour renvoyer retornar retorne devolver rückgabe возврат 返回",
    "procedure": "procedure function algorithm def sub procédure fonction algorithme procedimiento función "
    "algoritmo procedimento função prozedur funktion алг процедура функция",
}
"""Each keyword, and the words that are written for it."""


class PseudocodeLexer(RegexLexer):
    flags = re.IGNORECASE | re.MULTILINE
    tokens = {  # noqa: RUF012
        "root": [
            (r"(//|#|▷|⊳|►|--(?= )).*|/\*[\s\S]*?\*/|\(\*[\s\S]*?\*\)", Token.Comment),
            (
                r"(inputs?|outputs?|require|ensure|data|result|(pre|post)(condition)?) *:(?!=).*",
                Token.Comment,
            ),
            (r"\".*?\"|“.*?”|(?<!\w)'.*?'", Token.String),
            # `end` is also a common name for a peg: so not in a list of arguments, nor after "to".
            (r"(?<=[(,] )end\b|(?<=[(,])end\b|(?<=to )end\b", Token.Name),
            (rf"({'|'.join(' '.join(KEYWORDS.values()).split())})\b", Token.Keyword),
            (r"\w+", Token.Name),
            (r"\n|.", Token.Text),
        ]
    }
