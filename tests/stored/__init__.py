"""What the first release (86eec4a) offered and wrote, recorded from it. Add files; never edit these."""

import importlib
import json
from inspect import Parameter, signature
from operator import attrgetter
from pathlib import Path

FOLDER = Path(__file__).parent
CUES = (FOLDER / "cues.txt").read_text().split()
NAMES = json.loads((FOLDER / "names.json").read_text())
"""For each module, its names with their parameters. `=...` is a default that has no short spelling."""


def assert_still_offered(module_name, name):
    """The name is exported, and every call that its old signature allowed means the same today."""
    module = importlib.import_module(module_name)
    assert name.partition(".")[0] in module.__all__
    found, old = attrgetter(name)(module), NAMES[module_name][name]
    if old is None:
        return
    today = signature(found)
    today = today.replace(parameters=[each for each in today.parameters.values() if each.name != "self"])
    if old.endswith("**"):
        assert Parameter.VAR_KEYWORD in [each.kind for each in today.parameters.values()]
    unnamed, _, named = old.rpartition("/")
    defaults = dict(word.partition("=")[::2] for word in named.split() if "*" not in word)
    positional = [word.partition("=")[0] for word in (unnamed + named).partition("*")[0].split()]
    assert list(today.bind_partial(*positional).arguments) == positional
    today.bind(*unnamed.split(), **defaults)
    today.bind(*unnamed.split(), **{each: None for each, default in defaults.items() if not default})
    for each, default in defaults.items():
        if default not in ("", "..."):
            assert repr(today.parameters[each].default) == default, each
