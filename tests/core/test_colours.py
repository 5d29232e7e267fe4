import colorsys
import re
from pathlib import Path

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from clarifications.core.colours import DARK, LIGHT, accent_for, read_colour

STYLES = Path(__file__).parents[2] / "static/css"
BACKGROUNDS = ["page", "surface", "sunken", "success-soft", "warning-soft", "danger-soft"]


def palettes(name):
    """The light and the dark colours as a stylesheet has them."""
    blocks = re.findall(r"\{[^{}]*--page:[^{}]*\}", (STYLES / name).read_text())
    return [{key: read_colour(value) for key, value in re.findall(r"--([\w-]+): (#\w+);", each)} for each in blocks]


THEMES = list(zip([LIGHT, DARK], palettes("base.css"), strict=True))


def contrast(*colours):
    def luminance(colour):
        parts = [byte / 255 for byte in bytes.fromhex(colour[1:])]
        linear = [part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4 for part in parts]
        return sum(weight * part for weight, part in zip([0.2126, 0.7152, 0.0722], linear, strict=True)) + 0.05

    return max(map(luminance, colours)) / min(map(luminance, colours))


@settings(max_examples=300)
@given(st.binary(min_size=3, max_size=3))
@example(b"\xff\xff\xff")
@example(b"\x00\x00\x00")
@example(b"\xff\xff\x00")
@example(b"\x00\x00\xff")
def test_any_accent_can_be_read_in_both_themes(rgb):
    for theme, css in THEMES:
        safe = accent_for(f"#{rgb.hex()}", theme)
        pairs = [(safe.accent, each) for each in [safe.soft, safe.on_accent, *(css[name] for name in BACKGROUNDS)]]
        pairs += [(css[name], safe.soft) for name in ("text", "muted", "danger", "success", "warning")]
        assert min(contrast(*pair) for pair in pairs) >= 4.5


def test_a_readable_colour_is_kept_and_another_keeps_its_hue():
    assert accent_for("#0b5a9c", LIGHT).accent == "#0b5a9c"
    lightened = bytes.fromhex(accent_for("#0b5a9c", DARK).accent[1:])
    assert colorsys.rgb_to_hsv(*lightened)[0] == pytest.approx(colorsys.rgb_to_hsv(0x0B, 0x5A, 0x9C)[0], abs=0.01)


def test_the_copies_of_the_palette_agree_with_the_stylesheet():
    for (theme, css), preview in zip(THEMES, palettes("brand.css"), strict=True):
        assert [theme.surface, *theme.other_backgrounds] == [
            css[name] for name in ("surface", "page", *BACKGROUNDS[2:])
        ]
        assert list(vars(theme.standard).values()) == [css["accent"], css["accent-soft"], css["on-accent"]]
        assert preview.items() <= css.items()
