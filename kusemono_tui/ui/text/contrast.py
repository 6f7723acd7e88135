"""Keeping a glyph legible on whatever ground it lands on."""

from colorsys import hls_to_rgb, rgb_to_hls
from functools import cache

from rich.color import Color, ColorSystem, ColorType
from rich.color_triplet import ColorTriplet
from rich.style import Style

_LEAST = 3.0  # WCAG's ratio for graphics and large text
_LEAST_ON_VGA = 2.8  # its dark grey on black, which is the only quiet colour that it has
_STEPS = 40  # of lightness, from a colour to white or black

# A terminal chooses its own 16 colours. These are xterm's defaults, and the Linux console's.
_XTERM = bytes.fromhex(
    "000000 cd0000 00cd00 cdcd00 0000ee cd00cd 00cdcd e5e5e5"
    "7f7f7f ff0000 00ff00 ffff00 5c5cff ff00ff 00ffff ffffff"
)
_VGA = bytes.fromhex(
    "000000 aa0000 00aa00 aa5500 0000aa aa00aa 00aaaa aaaaaa"
    "555555 ff5555 55ff55 ffff55 5555ff ff55ff 55ffff ffffff"
)
_BLACK, _GREY, _DARK_GREY, _WHITE = 0, 7, 8, 15
_BRIGHT = 8  # the bit that tells a colour from its twin


def legible(style: Style) -> Style:
    """As it is if its glyph stands out, and otherwise with the nearest colour that does."""
    glyph, ground = style.color, style.bgcolor
    if glyph is None or ground is None:
        return style
    if glyph.type is ground.type is ColorType.STANDARD:
        return style + _among_sixteen(glyph.number or 0, ground.number or 0, bool(style.bold))
    return style if _stands_out(glyph, ground) else style + Style(color=_lifted(glyph, ground))


def _lifted(glyph: Color, ground: Color) -> Color:
    """Lighter or darker, in the same hue. It keeps to its side of the ground if it can."""
    hue, lightness, saturation = rgb_to_hls(*glyph.get_truecolor().normalized)
    is_lighter = _luminance(glyph.get_truecolor()) >= _luminance(ground.get_truecolor())
    for end in (1, 0) if is_lighter else (0, 1):
        for step in range(1, _STEPS + 1):
            parts = hls_to_rgb(hue, lightness + (end - lightness) * step / _STEPS, saturation)
            shade = Color.from_triplet(ColorTriplet(*(round(255 * part) for part in parts)))
            if _stands_out(shade, ground):
                return shade
    return glyph


def _stands_out(glyph: Color, ground: Color) -> bool:
    """Both as it is, and as a terminal with 256 colours gets it."""
    return all(
        _ratio(glyph.downgrade(depth).get_truecolor(), ground.downgrade(depth).get_truecolor())
        >= _LEAST
        for depth in (ColorSystem.TRUECOLOR, ColorSystem.EIGHT_BIT)
    )


def _among_sixteen(glyph: int, ground: int, is_bold: bool) -> Style:
    """Its twin keeps the hue. Failing that, it is drawn grey, black or white."""

    def shows(number: int) -> bool:
        return all(
            _ratio(_entry(table, number), _entry(table, ground)) >= least
            for table, least in ((_XTERM, _LEAST), (_VGA, _LEAST_ON_VGA))
        )

    neutral = (_BLACK, _GREY, _WHITE)
    choices = (glyph, *neutral) if glyph == _DARK_GREY else (glyph, glyph ^ _BRIGHT, *neutral)
    chosen = next(filter(shows, choices), glyph)
    # Many terminals draw bold in the bright twin, which may sink where the colour itself doesn't.
    loses_weight = is_bold and not shows(chosen | _BRIGHT)
    return Style(color=Color.from_ansi(chosen), bold=False if loses_weight else None)


def _entry(table: bytes, number: int) -> ColorTriplet:
    return ColorTriplet(*table[3 * number : 3 * number + 3])


def _ratio(one: ColorTriplet, other: ColorTriplet) -> float:
    darker, lighter = sorted((_luminance(one), _luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


@cache
def _luminance(colour: ColorTriplet) -> float:
    red, green, blue = (
        part / 12.92 if part <= 0.04045 else float(((part + 0.055) / 1.055) ** 2.4)
        for part in colour.normalized
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue
