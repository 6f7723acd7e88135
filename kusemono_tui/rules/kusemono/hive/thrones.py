"""The living hive's throne rooms. `strongholds.py` says how to read one."""

from .strongholds import Stronghold

THRONES = (
    Stronghold(
        "The Screened Court",
        """
          ########+######
         ##.....#..E#...##
        ##..#.......#.B..##
        #.G....##....1....#
        +..A....#...#1.Q..#
        #......##....1....#
        ##..#.......#.C.F##
         ##.....#.D.#.H.##
          ########+######
        """,
        crews=("A=t B=g C=g D=t E=t F=g G=t",),
        answers=((5, "1=,"), (10, "H=g")),
    ),
)
