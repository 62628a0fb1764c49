"""The words that help to read a move. Any other word is just part of a line's shape."""

from string import ascii_lowercase


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


# What a word says about the peg or number that comes after it.
FROM = _words(
    "from frm fr off source src start origin orig de du depuis départ depart origine von vom quelle desde "
    "del origen origem do da dal dalla dallo van från fra z ze dari từ с со из от від з από "
    "从 從 由 自 起点 起始 源 移動元 출발"
)
TO = _words(
    "to onto into toward towards target tgt dest dst destination end goal vers à au sur arrivée arrivee "
    "cible destino nach zu zum zur ziel hacia hasta al para alla allo verso sul sulla naar till til na ke "
    "sang đến на в во к до στο 到 至 向 往 终点 目标 目的 移動先 도착"
)
DISK = _words(
    "disk disc d ring plate piece size disque anneau palet taille scheibe disco anillo schijf krążek dysk "
    "диск кольцо блин 盘 盤 盘子 圆盘 圓盤 碟 円盤 円板 ディスク 원반 원판 디스크"
)
OTHER = _words(
    "step turn count total depth level time ms index idx id no nr line call moves steps remaining left "
    "étape etape coup profondeur schritt zug paso passo movimiento mossa шаг ход 步 次 步骤 手 手順 단계"
)

# Japanese, Korean, Turkish and Hindi put the word after the peg; Chinese does so with disks and steps.
FROM_AFTER = _words("から より 에서 den dan ten tan से")
TO_AFTER = _words("へ に まで 으로 로 에 ye ya पर")
DISK_AFTER = _words("盘 盤 盘子 圆盘 圓盤 碟 円盤 円板 원반 원판")
OTHER_AFTER = _words("步 次 手 回 단계 ms")

PEG = _words(
    "peg rod tower pole stack post pile pillar needle stick column tour tige piquet pilier turm stab "
    "torre poste varilla pino стержень стержня башня башни 柱 柱子 塔 杆 座 棒 杭 기둥"
)
FILLER = _words("number num no nr n of the numéro numero nummer número номер 号 號 个 個 第 番 目 の 的 번")

SIZES = (
    _words("small smaller smallest little petit 小盘"),
    _words("medium moyen 中盘"),
    _words("large larger largest big bigger biggest grand gros 大盘"),
)
"""What disks are called in place of numbers, smallest first."""

SIZE = _words("top topmost bottom").union(*SIZES)

TOWER = _words(
    "disks discs rings plates disques anneaux scheiben discos dischi дисков диска диски subtower using via "
    "through utilisant über usando через 借助 经过 通过 hanoi hanoï toh solve solving call calling called "
    "enter entering exit exiting leave leaving return returning recurse recursive recursion task problem"
)
"""These mark a line that speaks of a whole tower or of a call, and not of one move."""

TALLY = _words(
    "move moves step steps disk disc disks discs pegs rods towers total n coup coups disques züge scheiben "
    "movimientos pasos discos ms s sec seconds 步 次 个 盘"
)
"""Beside one of these a lone number is a count, and not what is left of a move."""

ROMANCE_FROM = _words("de du del desde da dal dalla do")

PLACES: tuple[frozenset[str], ...] = (
    _words(
        "left source src start origin orig initial init begin beg first home gauche départ depart origine "
        "links quelle izquierda origen origem sinistra левый левого 左 左边 起点 起始 源 왼쪽"
    ),
    _words(
        "middle mid center centre aux auxiliary auxillary auxilliary spare temp tmp temporary helper help "
        "buffer intermediate inter extra other second milieu auxiliaire intermédiaire relais mitte hilf "
        "ablage centro medio auxiliar средний среднего 中 中间 中央 中转 辅助 가운데"
    ),
    _words(
        "right dest dst destination target tgt goal end final finish last third droite arrivée arrivee cible "
        "rechts ziel derecha destino destra правый правого 右 右边 终点 目标 目的 오른쪽"
    ),
)
"""Names of the first, the middle and the last of three pegs."""

SERIES: tuple[tuple[str, ...], ...] = (
    tuple(ascii_lowercase[:10]),
    *map(tuple, ("xyz", "wxyz", "lmr", "lcr", "gmd", "gcd", "sad", "std", "shd", "sid", "sat", "sht")),
    *map(tuple, ("sae", "sme", "smd", "shz", "oad", "абвгде", "авс", "αβγδε", "甲乙丙丁戊己庚辛壬癸")),
    ("one", "two", "three", "four", "five"),
    ("first", "second", "third", "fourth", "fifth"),
    ("i", "ii", "iii", "iv", "v"),
    ("alpha", "beta", "gamma", "delta"),
)
"""Peg names in their order."""

NAMES = frozenset().union(*PLACES, "甲乙丙丁戊己庚辛壬癸")

KNOWN = NAMES.union(
    *(FROM, TO, DISK, OTHER, FROM_AFTER, TO_AFTER, DISK_AFTER, OTHER_AFTER, PEG, FILLER, TOWER, TALLY),
    *SIZES,
)
