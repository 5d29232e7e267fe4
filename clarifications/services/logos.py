"""From an uploaded image to a small PNG. Only its pixels are kept, so nothing else in the file is ever served."""

from importlib.util import find_spec
from io import BytesIO

MOST_BYTES = 1_000_000
MOST_PIXELS = 4096 * 4096
SIZE = (480, 96)
"""Three times the size at which it is shown, for sharp screens."""
FORMATS = ["PNG", "JPEG", "WEBP", "GIF"]

NOT_INSTALLED = "Logos need an extra: pip install 'askback-server[logos]'."
_TOO_MANY_PIXELS = "This image has too many pixels. Scale it down to 4,096 by 4,096 or less."


def takes_logos() -> bool:
    return find_spec("PIL") is not None


def read_logo(content: bytes) -> bytes:
    if not takes_logos():
        raise ValueError(NOT_INSTALLED)
    if len(content) > MOST_BYTES:
        raise ValueError("This file is over the limit of 1 MB.")
    from PIL import Image, ImageOps

    try:
        with Image.open(BytesIO(content), formats=FORMATS) as image:
            if image.width * image.height > MOST_PIXELS:
                raise Image.DecompressionBombError
            upright = ImageOps.exif_transpose(image)
            # Pillow clips 16-bit grey where it should scale it.
            pixels = (upright.point(lambda level: level / 256) if upright.mode == "I;16" else upright).convert("RGBA")
    except Image.DecompressionBombError:
        raise ValueError(_TOO_MANY_PIXELS) from None
    except (OSError, SyntaxError, ValueError):
        raise ValueError("This is not a whole PNG, JPEG, WebP or GIF image. Export an SVG as PNG first.") from None
    pixels.thumbnail(SIZE, Image.Resampling.LANCZOS)
    pixels.info.clear()
    pixels.save(png := BytesIO(), "PNG")
    return png.getvalue()
