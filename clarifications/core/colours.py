"""From any accent colour to ones that can be read, in the light theme and in the dark."""

import colorsys
import re
from dataclasses import dataclass

Rgb = tuple[float, ...]

CONTRAST = 4.5
"""WCAG 2 level AA, for text of any size."""
_HOVER = 1.1
"""How much a button brightens under the pointer."""
_STEPS = 100


@dataclass(frozen=True)
class Accent:
    accent: str
    """For links, outlines and buttons."""
    soft: str
    """A background for the accent and for ordinary text."""
    on_accent: str
    """A button's text."""


@dataclass(frozen=True)
class Theme:
    """The colours of base.css against which an accent must be readable."""

    surface: str
    other_backgrounds: tuple[str, ...]
    standard: Accent
    tint: float
    safest_lightness: float


LIGHT = Theme(
    surface="#ffffff",
    other_backgrounds=("#f6f7fa", "#eff1f6", "#e5f6ec", "#fdf3dc", "#fdecec"),
    standard=Accent("#3f4dd1", "#eef0fe", "#ffffff"),
    tint=0.08,
    safest_lightness=0,
)
DARK = Theme(
    surface="#181b24",
    other_backgrounds=("#0f1117", "#21252f", "#13291f", "#2e2512", "#34191c"),
    standard=Accent("#a0aaff", "#222748", "#10132b"),
    tint=0.13,
    safest_lightness=1,
)


def read_colour(text: str) -> str:
    """The colour as `#rrggbb`."""
    digits = text.strip().removeprefix("#").lower()
    if not re.fullmatch(r"([0-9a-f]{3}){1,2}", digits):
        raise ValueError("Enter a colour as three or six hex digits, such as #0b7a5c.")
    return "#" + (digits if len(digits) == 6 else "".join(digit * 2 for digit in digits))


def accent_for(colour: str, theme: Theme) -> Accent:
    """The colour itself if it can be read, and otherwise the nearest darker or lighter one of the same hue."""
    if not colour:
        return theme.standard
    soft = _hex(tuple(a + (b - a) * theme.tint for a, b in zip(_rgb(theme.surface), _rgb(colour), strict=True)))
    on_accent = theme.standard.on_accent
    backgrounds = [_rgb(each) for each in (soft, on_accent, theme.surface, *theme.other_backgrounds)]
    hue, lightness, saturation = colorsys.rgb_to_hls(*_rgb(colour))

    def is_readable(shade: Rgb) -> bool:
        on_hover = _contrast(_brightened(shade), _brightened(_rgb(on_accent)))
        return min(on_hover, *(_contrast(shade, background) for background in backgrounds)) >= CONTRAST

    levels = (lightness + (theme.safest_lightness - lightness) * step / _STEPS for step in range(_STEPS + 1))
    shades = (_hex(colorsys.hls_to_rgb(hue, level, saturation)) for level in levels)
    return Accent(next(shade for shade in shades if is_readable(_rgb(shade))), soft, on_accent)


def _contrast(one: Rgb, other: Rgb) -> float:
    darker, lighter = sorted((_luminance(one), _luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


def _luminance(colour: Rgb) -> float:
    red, green, blue = (part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4 for part in colour)
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


def _brightened(colour: Rgb) -> Rgb:
    return tuple(min(1, part * _HOVER) for part in colour)


def _rgb(colour: str) -> Rgb:
    return tuple(part / 255 for part in bytes.fromhex(colour[1:]))


def _hex(colour: Rgb) -> str:
    return "#" + bytes(round(part * 255) for part in colour).hex()
