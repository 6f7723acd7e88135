"""What each theme is made of, who lives there, and the set pieces."""

from collections.abc import Callable
from typing import NamedTuple

from ...rng import Rng
from .. import numbers
from ..forms import FORMS, MENACE, MOTHER, WARDEN
from ..places import Ground, Theme
from . import digging

Band = tuple[str, ...]


class Style(NamedTuple):
    dig: Callable[[Rng], digging.Dug]
    door_percent: int  # of its doorways
    ground: tuple[Ground, ...]  # a patch of each
    bands: str  # by letter; one comes only where each of its forms does
    guards: str  # of its vaults; even and odd levels take turns, so no two in a row are alike
    vaults: tuple[str, ...]


# In a set piece, `1` is the prize, `$` a pile of bits and `X` a guard or the boss. Its door is in
# its bottom row, and it is turned any way.
_STRONGROOM = """
#######
#$.1.$#
#X...X#
#..X..#
#.....#
#.%.%.#
###*###
"""
_CRUCIBLE = """
#########
##$.1.$##
#.X...X.#
#..#X#..#
#.......#
##.:.:.##
####*####
"""
_GROTTO = """
#########
###.1$###
##$.X..##
#.X.#.X.#
#~.....~#
##~~.~~##
####*####
"""
_NURSERY = """
#########
#$X.1.X$#
#.#...#.#
#...X...#
#.#...#.#
#~.....%#
####*####
"""
_RELIQUARY = """
#######
#$#1#$#
#.X.X.#
##.X.##
#.....#
##.:.##
#.....#
###*###
"""
_GAUNTLET = """
###########
#1$X.#..%.#
#$X..#....#
#X........#
#....#.%..#
########*##
"""
_FORGE = """
#############
#...........#
#.%.......%.#
#...#...#...#
#.....X.....#
#...........#
#...#...#...#
#.:.......:.#
#...........#
######=######
"""
_HATCHERY = """
#############
###.......###
##....X....##
#..##...##..#
#..##...##..#
#...........#
#~~.......~~#
#~~..%.%..~~#
##.........##
###.......###
######=######
"""
_THRONE = """
###############
####.......####
##.....X.....##
#...#.....#...#
#.:.........:.#
#.............#
#..#...~...#..#
#.....~~~.....#
#.%.........%.#
#....#...#....#
##...........##
####.......####
#######=#######
"""
HALLS = {WARDEN: _FORGE, MOTHER: _HATCHERY, MENACE: _THRONE}
BOSSES = {FORMS[boss].depth: boss for boss in HALLS}

_SCRAP, _CONDUIT, _COOLANT = Ground.SCRAP, Ground.CONDUIT, Ground.COOLANT
STYLES = {
    Theme.SCRAPYARD: Style(
        digging.rooms_and_corridors, 40, (_SCRAP, _SCRAP, _SCRAP, _CONDUIT),
        "rrr gg ca sg rgc arr atg pcr pst irp lck isa aki",
        "ipa acr kci sap lat aag", (_STRONGROOM, _GAUNTLET),
    ),
    Theme.FOUNDRY: Style(
        digging.pillared_halls, 100, (_CONDUIT, _CONDUIT, _CONDUIT, _SCRAP),
        "hhh Okh mcp Oli aai iic Tcp Tak hmt Oap",
        "Oki Tal Omp Tii aal hhO", (_CRUCIBLE, _GAUNTLET),
    ),
    Theme.CAVES: Style(
        digging.caves, 0, (_COOLANT, _COOLANT, _COOLANT, _COOLANT, _SCRAP),
        "nnk pnh msl ggg mla Wph Wng Bmp Bkn hpp", "mnO WWp nnk Wml mhp WOk", (_GROTTO,),
    ),
    Theme.VATS: Style(
        digging.round_chambers, 70, (_COOLANT, _COOLANT, _CONDUIT, _SCRAP),
        "Vwn Vkm Rpp RRk Bwmg nmhh Wlw Omw Rtgg", "VwW Bnk OTw Vmk Bmw WWk", (_NURSERY,),
    ),
    Theme.ARCHIVE: Style(
        digging.stacks, 100, (_SCRAP, _SCRAP, _CONDUIT),
        "NWl NeR JkT eBw WWk TNB Jwg Reg Veil", "NeV JNk Wew Jew RNT RRN", (_RELIQUARY, _GAUNTLET),
    ),
    Theme.CORE: Style(digging.rings, 100, (_CONDUIT, _COOLANT), "NJe eWV RwW", "", ()),
}  # fmt: skip
_LEVELS_A_THEME = 3
_BY_LETTER = {form.letter: name for name, form in FORMS.items()}


def theme_at(depth: int) -> Theme:
    return list(Theme)[min(depth // _LEVELS_A_THEME, len(Theme) - 1)]


def bands_in(letters: str, depth: int) -> list[Band]:
    size = max(size for first, size in numbers.BAND_SIZES.items() if first <= depth)
    bands = (tuple(_BY_LETTER[letter] for letter in band[:size]) for band in letters.split())
    return [band for band in bands if all(FORMS[form].depth <= depth for form in band)]
