"""The vaults. `strongholds.py` says how to read one."""

from .strongholds import Stronghold

VAULTS = (
    Stronghold(
        "The Porter's Lodge",
        """
        #############
        #...#...#####
        #.#...B...###
        #.#.#...#.A$#
        #.#...C...###
        #...#...#####
        #+###########
        """,
        crews=("A=t B=t", "A=t C=w"),
        floors=(1, 2, 3, 4, 5),
    ),
    Stronghold(
        "The Mushroom Beds",
        """
        #############
        #.%...B..%..#
        #.#..%......#
        #.#.....%.A$#
        #.#..%......#
        #.%...C..%..#
        #+###########
        """,
        crews=("A=t B=w", "A=t C=t"),
        floors=(1, 2, 3, 4, 5),
    ),
    Stronghold(
        "The Showcase",
        """
        #############
        #...#...#.B.#
        #.#...|.....#
        #.#.#.|$|.#.#
        #.#...|||...#
        #...#..A..C.#
        #+###########
        """,
        crews=("A=t B=t", "B=t C=t"),
        floors=(1, 2, 3, 4, 5),
    ),
    Stronghold(
        "The Night Watch",
        """
        #############
        #..#A.....B.#
        #.##.##.##..#
        #.....#$#.E.#
        #.##.#####..#
        #.##D.....C.#
        #+###########
        """,
        crews=("ABCD=s E=t", "AB=s E=t"),
        floors=(1, 2, 3, 4, 5),
    ),
    Stronghold(
        "The Threshing Floor",
        """
        #############
        #...#..,,.B.#
        #.#...#,,...#
        #.#.#.,,,#A$#
        #.#...#,,...#
        #...#..,,.C.#
        #+###########
        """,
        crews=("A=t B=w", "A=t C=w"),
        floors=(1, 2, 3, 4, 5),
    ),
)
