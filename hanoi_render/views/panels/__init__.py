"""Teaching panels. Each is laid out once for a rectangle, then drawn for any moment of the run.

Pictures and videos use the same ones. To add one, write its class and enter it in `KINDS`.
"""

from hanoi_render.views.panels.binary import BinaryPanel
from hanoi_render.views.panels.code import CodePanel
from hanoi_render.views.panels.panel import Panel
from hanoi_render.views.panels.plateau import PlateauPanel
from hanoi_render.views.panels.stack import StackPanel
from hanoi_render.views.panels.tree import TreePanel

__all__ = ["KINDS", "BinaryPanel", "CodePanel", "Panel", "PlateauPanel", "StackPanel", "TreePanel"]

KINDS: dict[str, type[Panel]] = {
    "code": CodePanel,
    "stack": StackPanel,
    "plateau": PlateauPanel,
    "binary": BinaryPanel,
    "tree": TreePanel,
}
