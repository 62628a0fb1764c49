"""What a name stands for, be it a parameter's, a variable's or a peg's in a list of moves."""

import re
from functools import lru_cache


def words(text: str) -> frozenset[str]:
    return frozenset(text.split())


PEG_ROLES = {
    "source": words(
        "source src start origin orig initial init begin beg départ depart origine quelle origen "
        "origem 起点 起始 源"
    ),
    "spare": words(
        "aux auxiliary auxillary auxilliary auxiliaire auxiliar spare temp tmp temporary helper help "
        "via using buffer buf intermediate inter intermédiaire extra other relais hilf 中转 辅助"
    ),
    "target": words(
        "dest dst destination destino target tar tgt goal end final fin finish arrivée arrivee cible "
        "ziel 终点 目标 目的"
    ),
}
"""What the three pegs of a task are called. A longer word that begins with one of these means the same."""

_PATTERNS = {
    "source": r"from|fro?m?|d[eé]but|von|起\w*",
    "target": r"to|nach|终\w*",
    "spare": r"with|by|辅\w*|中\w*",
    "size": r"n|num\w*|nb\w*|dis[ck]s?|disques|rings|height|count|size|levels?|layers?",
    "switch": r"verbose|show|display",
    "counter": r"counter|depth|indent|step",
    "log": r"moves|steps|results?|res|out|output|log|acc|history|solution|path|lst|list",
}


@lru_cache(maxsize=1024)
def role(name: str) -> str | None:
    """What a name such as `from_rod` or `numDisks` says that it stands for."""
    parts = re.sub(r"(?<=[a-z])(?=[A-Z])|[_\d]|(?=peg|rod|pole|tower)", " ", name).lower().split()
    for key, pattern in _PATTERNS.items():
        if any(re.fullmatch(pattern, part) or part.startswith((*PEG_ROLES.get(key, ()),)) for part in parts):
            return key
    return None
