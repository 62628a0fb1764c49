"""The words that help to read a move. Any other word is just part of a line's wording."""

from hanoi_render.sources.names import PEG_ROLES, words

# What a word says about the peg or number that comes after it.
FROM = words(
    "from fr off source src start origin orig de du depuis départ depart origine von vom quelle desde del "
    "origen origem do da dal dalla dallo van från fra z ze dari từ с со из от від з από من "
    "从 從 由 自 起点 起始 源 移動元 출발"
)
TO = words(
    "to onto into toward towards target tgt dest dst destination end goal vers à au sur arrivée arrivee "
    "cible destino nach zu zum zur auf ziel hacia hasta al para alla allo verso sul sulla naar till til na "
    "ke sang đến на в во к до στο إلى 到 至 向 往 终点 目标 目的 移動先 도착"
)
DISK = words(
    "disk disc ring plate piece block size disque anneau palet taille scheibe disco anillo schijf krążek "
    "dysk диск кольцо блин 盘 盤 盘子 圆盘 圓盤 碟 円盤 円板 ディスク 원반 원판 디스크"
)
STEP = words("step turn étape etape coup schritt zug paso passo movimiento mossa шаг ход 步骤 手順")
VIA = words(
    "using via through aux auxiliary spare helper temp buffer utilisant par über usando через 借助 经过 通过"
)
MEASURE = words("count total depth level time index idx line remaining profondeur")

# Japanese, Korean, Turkish and Hindi put the word after the peg; Chinese does so with disks and steps.
FROM_AFTER = words("から より 에서 den dan ten tan से")
TO_AFTER = words("へ に まで 으로 로 에 ye ya पर")
DISK_AFTER = words("盘 盤 盘子 圆盘 圓盤 碟 円盤 円板 원반 원판")
STEP_AFTER = words("步 次 手 回 단계")

ROMANCE_FROM = words("de du del desde da dal dalla do")
"""After one of these, "a" means "to"."""

PEG = words(
    "peg rod tower pole stack post pile pillar needle stick column tour tige piquet pilier turm stab "
    "torre poste varilla pino стержень стержня башня башни 柱 柱子 塔 杆 座 棒 杭 기둥"
)
FILLER = words(
    "number num no nr id of the top la le numéro numero nummer número номер 号 號 个 個 第 番 目 の 的 번"
)
VERBS = words("move moves moved moving take put place transfer shift then next now finally and on it")

DISKS = words("disks discs rings plates disques anneaux scheiben discos dischi schijven дисков диска диски")
TOWER = DISKS | words("subtower hanoi hanoï toh solve solving task problem puzzle everything all objective")
"""These mark a line that speaks of a whole tower, unless it names one disk."""
CALL = words("call calling called entering exit exiting leaving return returning recurse recursing")
TALLY = DISKS | words("moves steps pegs rods towers coups züge movimientos pasos ms sec seconds")
"""A number before one of these is a count."""

SIZES = (
    words("small smaller smallest little petit 小盘"),
    words("medium moyen 中盘"),
    words("large larger largest big bigger biggest grand gros 大盘"),
)
"""What disks are called in place of numbers, smallest first."""
COLOURS = words(
    "red orange yellow green blue purple violet indigo pink brown black white grey gray cyan magenta gold "
    "silver rouge jaune vert bleu rose noir blanc gris rote gelbe grüne blaue schwarze weiße rojo naranja "
    "amarillo verde azul negro blanco vermelho amarelo preto branco красный жёлтый зелёный синий 红色 橙色 "
    "黄色 绿色 蓝色 紫色 黑色 白色"
)
"""Unlike "top" or "next", a colour is sure to be one disk's name."""

_LEFT = words("left from first home gauche links izquierda sinistra левый левого 左 左边 왼쪽")
_MIDDLE = words("middle mid center centre second milieu mitte ablage centro medio средний среднего")
_MIDDLE |= words("中 中间 中央 가운데")
_RIGHT = words("right to last third droite rechts derecha destra правый правого 右 右边 오른쪽")
PLACES = (_LEFT | PEG_ROLES["source"], _MIDDLE | PEG_ROLES["spare"], _RIGHT | PEG_ROLES["target"])
"""Names of the first, the middle and the last of three pegs."""

SERIES: tuple[tuple[str, ...], ...] = (
    *map(tuple, ("abcde", "xyz", "wxyz", "lmr", "lcr", "gmd", "gcd", "sad", "std", "shd", "sid", "sat")),
    *map(tuple, ("sht", "sae", "sme", "smd", "shz", "oad", "dia", "абвгде", "авс", "αβγδε", "甲乙丙丁戊")),
    ("one", "two", "three", "four", "five"),
    ("first", "second", "third", "fourth", "fifth"),
    ("i", "ii", "iii", "iv", "v"),
    ("alpha", "beta", "gamma", "delta"),
)
"""Peg names in their order. Most are initials: Source, Auxiliary, Destination."""

TURNS = {"left": -1, "right": 1, "clockwise": 1, "counterclockwise": -1, "anticlockwise": -1}
"""Some programs stand the pegs in a circle, and say which way a disk goes."""

NAMES = frozenset().union(*PLACES, TURNS, "甲乙丙丁戊") - {"from", "to"}
KNOWN = NAMES.union(
    *(FROM, TO, DISK, STEP, VIA, MEASURE, FROM_AFTER, TO_AFTER, DISK_AFTER, STEP_AFTER),
    *(PEG, FILLER, VERBS, TOWER, CALL, TALLY, *SIZES),
)
