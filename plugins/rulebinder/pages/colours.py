"""Makes any accent colour legible in both schemes."""

import colorsys
from functools import cache

from markupsafe import Markup

Rgb = tuple[float, ...]

# The page colours of each scheme that are hardest to read on: `--rb-raised` in theme.css.
LIGHT_GROUND, DARK_GROUND = "#eeeae1", "#2b2e35"
# WCAG asks for 4.5. The rest is room for a tint of the accent behind the text.
CONTRAST = 5.4


@cache
def accent_style(colour: str) -> Markup:
    """The `style` of an element with the class `rb-accented`."""
    light, dark = legible(colour, LIGHT_GROUND), legible(colour, DARK_GROUND)
    return Markup(f"--rb-accent-light:{light};--rb-accent-dark:{dark}")


def legible(colour: str, ground: str) -> str:
    """The colour, darkened or lightened just enough to be read on the ground."""
    hue, lightness, saturation = colorsys.rgb_to_hls(*_rgb(colour))
    step = -0.01 if _luminance(_rgb(ground)) > 0.5 else 0.01
    while contrast(colour, ground) < CONTRAST:
        lightness = min(1, max(0, lightness + step))
        colour = "#" + "".join(f"{round(part * 255):02x}" for part in colorsys.hls_to_rgb(hue, lightness, saturation))
    return colour


def contrast(one: str, other: str) -> float:
    darker, lighter = sorted(_luminance(_rgb(colour)) for colour in (one, other))
    return (lighter + 0.05) / (darker + 0.05)


def _rgb(colour: str) -> Rgb:
    return tuple(part / 255 for part in bytes.fromhex(colour[1:]))


def _luminance(rgb: Rgb) -> float:
    red, green, blue = (part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4 for part in rgb)
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)
