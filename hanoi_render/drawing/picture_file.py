"""A picture of the user's, such as a logo: read from a file, and sized for its place."""

import warnings
from io import BytesIO
from pathlib import Path

from PIL import Image, ImageChops, ImageFilter, ImageOps, ImageStat, UnidentifiedImageError

from hanoi_render.drawing.group import Group
from hanoi_render.drawing.pen import Pen
from hanoi_render.drawing.shapes import Bitmap, Drawing, Layer, Rect, Shape
from hanoi_render.drawing.theme import Colour, contrast
from hanoi_render.support.errors import HanoiError
from hanoi_render.support.files import protect

MOST_BYTES, MOST_PIXELS = 20_000_000, 25_000_000
_KEPT = 2048, 2048
"""Enough for the largest picture."""
_DETAIL = 3
"""Pixels stored for each of the canvas, since slides, pages and 4K videos enlarge it."""
_LEAST_CONTRAST = 1.7


class PictureFile:
    def __init__(self, path: str | Path, kind: str) -> None:
        """`kind` is what messages call it."""
        image = _read(Path(path), kind)
        if (visible := image.getbbox()) is None:
            raise HanoiError(f"The {kind} {path} is wholly transparent: choose another.")
        self._image = image.crop(visible)
        self._image.thumbnail(_KEPT)
        # Only the rim of a cut-out meets the background. A picture without one is plainly a rectangle.
        small = ImageOps.contain(self._image, (128, 128))
        solid = small.getchannel("A").point([0] * 128 + [255] * 128)
        rim = ImageChops.subtract(solid, solid.filter(ImageFilter.MinFilter(3)))
        self._colour, self._rim = _average(small, solid), _average(small, rim) if rim.getbbox() else None

    def drawn(self, pen: Pen, room: Rect, key: str = "logo") -> Drawing:
        """As large as fits, at the left. A cut-out that would be lost on the background gets a plate."""
        lost = self._rim and contrast(self._rim, pen.theme.background) < _LEAST_CONTRAST
        margin = round(room.height / 9) if lost else 0
        image, inner = self._image.copy(), room.inset(margin, margin)
        scale = min(inner.width / image.width, inner.height / image.height)
        width, height = (max(1, round(side * scale)) for side in image.size)
        image.thumbnail((width * _DETAIL, height * _DETAIL), Image.Resampling.LANCZOS)
        image.save(png := BytesIO(), "PNG")
        form = Bitmap(width, height, png.getvalue(), self._colour, pen.theme.text if margin else None)
        shape = Shape(form, round(inner.left), round(inner.y - height / 2), Layer.TEXT)
        plate = [pen.slab(shape.bounds.inset(-margin, -margin), pen.theme.text)] if margin else []
        return tuple(Group(key, (plate, shape)).shapes)


def _average(image: Image.Image, mask: Image.Image | None = None) -> Colour:
    red, green, blue, _ = map(round, ImageStat.Stat(image, mask).mean)
    return red, green, blue


def _read(path: Path, kind: str) -> Image.Image:
    protect(path)
    too_large = HanoiError(
        f"The {kind} {path} is over the limit of {MOST_BYTES // 10**6} MB or "
        f"{MOST_PIXELS // 10**6} million pixels: scale it down."
    )
    try:
        if path.stat().st_size > MOST_BYTES:
            raise too_large
        with warnings.catch_warnings(action="ignore"), Image.open(path) as opened:
            if opened.width * opened.height > MOST_PIXELS:
                raise too_large
            image = ImageOps.exif_transpose(opened)
            if image.mode.startswith("I;16"):  # Converting would clip its levels, not scale them.
                image = image.convert("I").point(lambda level: level / 257)
            image = image.convert("RGBA")
    except HanoiError:
        raise
    except Image.DecompressionBombError:
        raise too_large from None
    except UnidentifiedImageError as error:
        raise HanoiError(f"The {kind} {path} is not a picture in pixels: save it as PNG or JPEG.") from error
    except (OSError, ValueError, SyntaxError) as error:
        cause = getattr(error, "strerror", None) or str(error)
        raise HanoiError(
            f"Cannot read the {kind} {path}: {cause.lower()}; check the file and its name."
        ) from error
    image.info.clear()  # Its metadata would otherwise be published with it.
    return image
