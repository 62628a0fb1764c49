"""Which option applies to which job, for the command line, lecture files and the API alike.

A job is described by traits: what is drawn ("picture", "plain", "explained", "lecture", "worksheet"), and
what it goes into. A field of `Look`, `Timing` or `Video` goes by the name of its flag.
"""

from collections.abc import Collection, Iterable
from dataclasses import fields, replace
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

from hanoi_render.support.errors import HanoiError, ignoring

if TYPE_CHECKING:
    from _typeshed import DataclassInstance

_Settings = TypeVar("_Settings", bound="DataclassInstance")


class Restriction(NamedTuple):
    traits: str
    """It holds for a job that has all of these."""
    flags: str
    reason: str
    cure: str | None = None
    """What follows "leave out --flag" in a refusal. Without one, the flags are ignored, with a note."""


_VOICE = "--narrate --voice --recordings"
_SCRIPTED = "--short --no-captions --no-questions --clip"
_FILM = f"--plain --quality --mute {_SCRIPTED} {_VOICE}"
_PACE = "--smooth --move-time --duration --fps --no-loop --first-pause --last-pause --cycle"
_LAYOUT = "--show --layout --bare"
_FRAMING = "--steps --cycle --first-pause --last-pause"
_NOT_PRINTED = f"--gif --video --readme --max-bytes --range --at --steps {_PACE} {_FILM}"
_NOT_LISTED = "--output --split --quality --fps --size --theme --style --font --author --logo --no-captions"

RESTRICTIONS = (
    Restriction("worksheet", f"--size --transparent {_LAYOUT}", "A worksheet lays out its own pages", ""),
    Restriction("worksheet", _NOT_PRINTED, "A worksheet is exercises to print", " or --worksheet"),
    Restriction("unprinted", "--exercises --copies --seed", "This is no worksheet", ", or add --worksheet"),
    Restriction("readme", "--video", "A README gets the picture of the run", " or --readme"),
    Restriction("readme", _FILM, "A README gets the picture of the run"),
    Restriction("silent", _VOICE, "{path} has no sound", " and any Narration options, or write an .mp4"),
    Restriction("silent", "--mute", "{path} has no sound"),
    Restriction("muted", _VOICE, "--mute leaves all sound out"),
    Restriction("picture", _SCRIPTED, "A picture has no script", ", or add --video (explain=True)"),
    Restriction("picture", "--quality", "{path} is a picture"),
    Restriction("plain", f"{_SCRIPTED} {_VOICE}", "A plain video has no script", " or --plain"),
    Restriction("explained", _LAYOUT, "An explained video chooses its panels and layout", ", or add --plain"),
    Restriction("explained", _FRAMING, "An explained video has its own steps and ends", ", or add --plain"),
    Restriction("explained", "--transparent", "An explanation cannot be transparent", ""),
    Restriction("lecture", f"--transparent {_LAYOUT}", "A lecture chooses its own background and panels", ""),
    Restriction("lecture", "--plain", "A lecture always explains"),
    Restriction("video", "--transparent", "A video cannot be transparent", ", or write a .webp or .apng"),
    Restriction("video", "--max-bytes", "A video is not fitted to a size", ", and use --quality draft"),
    Restriction("spoken", "--max-bytes", "Speech cannot shrink", ", or the Narration options"),
    Restriction("numbered", "--max-bytes", "{{move}} makes many files", ", and lower --size instead"),
    Restriction("unanimated", _PACE, "{path} is not an animation"),
    Restriction("still", "--steps", "{path} shows one state"),
    Restriction("slides", "--quality", "Slides have no pixels"),
    Restriction("picture bare pixels", "--lang --script --labels", "--bare draws no words"),
    Restriction("listing", _NOT_LISTED, "A list renders nothing"),
    Restriction("cues", "--list", "--list-cues prints the lines"),
    Restriction("saving", "--list --list-cues --clear-cache", "--save-file only writes the options"),
    Restriction("value", "--format --lang", "--count and --at print no words"),
    Restriction("data", "--lang", "This --format prints no words"),
    Restriction("nameless", "--labels", "No peg is named here"),
    Restriction(
        "page", "--window --output", "A page is played in a browser, and saves from there", " or --page"
    ),
    Restriction("terminal", "--font", "A terminal has its own font"),
)


def restrict(traits: Iterable[str], flags: Collection[str], path: object = "") -> set[str]:
    """Refuses the first of these flags that cannot apply; or else notes, and returns, those to ignore."""
    job, ignored = set(traits), set[str]()
    holding = [each for each in RESTRICTIONS if job.issuperset(each.traits.split())]
    for _, listed, reason, cure in sorted(holding, key=lambda each: each.cure is None):
        found = [flag for flag in listed.split() if flag in flags and flag not in ignored]
        if found and cure is not None:
            raise HanoiError(f"{reason.format(path=path)}: leave out {found[0]}{cure}.")
        ignoring(reason.format(path=path), found)
        ignored.update(found)
    return ignored


def flags_of(*settings: Any) -> set[str]:
    """The flags that these settings stand for: one for each field that is not as usual."""
    values = ((field, getattr(each, field.name)) for each in settings for field in fields(each))
    return {_flag(field) for field, value in values if value != field.default}


def without(flags: Collection[str], settings: _Settings) -> _Settings:
    return replace(settings, **{each.name: each.default for each in fields(settings) if _flag(each) in flags})


def _flag(field: Any) -> str:
    return ("--no-" if field.default is True else "--") + str(field.name).replace("_", "-")
