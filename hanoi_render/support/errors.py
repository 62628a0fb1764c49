"""The one exception that users meet, and the way to tell them something without stopping."""

import logging
from collections.abc import Iterable

log = logging.getLogger("hanoi_render")
"""Notes for the user ("showing one state in 8"). The command line prints them on standard error."""


class HanoiError(ValueError):
    """A request that cannot be met. The message is a sentence that names the cause and the cure."""


def unknown(kind: str, name: str, choices: Iterable[str]) -> HanoiError:
    """The error for a name that is not among the choices, with the likely one if it looks like a typo."""
    import difflib

    choices = list(choices)
    close = difflib.get_close_matches(name, choices, n=1)
    cure = f"did you mean {close[0]!r}?" if close else f"choose from {', '.join(choices)}."
    return HanoiError(f"There is no {kind} {name!r}: {cure}")


def ignoring(reason: str, flags: Iterable[str]) -> None:
    """Says that these options, if there are any, do nothing here."""
    if names := ", ".join(flags):
        log.warning(f"{reason}: ignoring {names}.")
