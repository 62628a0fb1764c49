"""What a page's drawings refer to by number: kinds of shape, outlines and artworks. Each is stored once."""

import json
from collections.abc import Iterable
from typing import NamedTuple

from hanoi_render.drawing.typeface import Face
from hanoi_render.export.page import forms
from hanoi_render.export.page.document import as_json, json_array
from hanoi_render.export.page.fonts import EM, PageFonts

_UNITS = {"text": forms.FINE * EM, "factor": forms.WHOLE, "opacity": forms.OPAQUE, "point": forms.FINE}


class Entries(NamedTuple):
    """Those of some drawings, each as JSON."""

    kinds: list[str]
    outlines: list[str]
    artworks: list[str]

    @classmethod
    def of(cls, kinds: Iterable[forms.Kind], rows: forms.Rows) -> "Entries":
        return cls(*([*map(as_json, table)] for table in (kinds, rows.outlines(), rows.artworks())))

    def fields(self, fonts: PageFonts) -> dict[str, str]:
        """Of what stage.js calls Tables, as JSON. The fonts learn which characters are drawn."""
        kinds = [
            ("text", fonts.spans(kind[1], Face(*kind[2]))) if kind[0] == "text" else kind
            for kind in json.loads(json_array(self.kinds))
        ]
        listed = {"outlines": json_array(self.outlines), "artworks": json_array(self.artworks)}
        return {"units": as_json(_UNITS), "kinds": as_json(kinds), **listed}


class SharedTables:
    def __init__(self) -> None:
        self._numbers: dict[str, dict[str, int]] = {name: {} for name in Entries._fields}

    def add(self, entries: Entries) -> dict[str, list[int]]:
        """For each table, the numbers that these entries have in it."""
        return {
            name: [known.setdefault(entry, len(known)) for entry in table]
            for (name, known), table in zip(self._numbers.items(), entries, strict=True)
        }

    @property
    def entries(self) -> Entries:
        return Entries(*map(list, self._numbers.values()))
