"""What is known of somebody's function, in whatever language, without running it."""

from collections.abc import Collection
from dataclasses import dataclass

from hanoi_render.sources.names import role


@dataclass(frozen=True, eq=False)
class Function:
    name: str
    parameters: list[str]
    required: list[str]
    """The parameters that have no default."""
    lowered: Collection[str]
    """The names that it takes something from, as in `n - 1`."""

    @property
    def sizes(self) -> list[str]:
        """The parameters that may count the disks, the likeliest first: lowered, named so, or both."""
        signs = {name: (name in self.lowered) + (role(name) == "size") for name in self.parameters}
        return sorted((name for name in signs if signs[name]), key=lambda name: -signs[name])

    @property
    def size(self) -> str | None:
        return next(iter(self.sizes), None)
