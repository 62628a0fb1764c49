"""Lets Jupyter show a state or a run as a picture."""


class DrawsItself:
    __slots__ = ()

    def _repr_html_(self) -> str:
        from hanoi_render.api import notebook_html

        return notebook_html(self)
