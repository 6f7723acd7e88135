"""Set pieces, drawn by hand.

A letter is an ant at its post, `+` is a way in, and a space leaves the floor as it was dug.
The digits are a patrol's corners, in order; its soldier starts on the first.
"""

THRONE_ROOMS = (
    # Guards on the lines through both doors; the screen of pillars is the way round them.
    """
      ########+######
     ##.....#...#...##
    ##..#.......#.g..##
    #......##.........#
    +..g....#...#..Q..#
    #......##.........#
    ##..#.......#.g..##
     ##.....#.g.#...##
      ########+######
    """,
    # A keep within a ring. The patrol passes both gates.
    """
    #########+#########
    #1...............2#
    #.######...######.#
    #.#......#......#.#
    #.#.g..#...#..g.#.#
    +.#......Q......#.+
    #.#.g..#...#..g.#.#
    #.#......#......#.#
    #.######...######.#
    #4...............3#
    ###################
    """,
    # One long approach, and side chapels with thin walls.
    """
    ####+##############
    #.......#....#....#
    #..##......g......#
    ###..########..####
    #........#......g.#
    +...g.......#..Q..#
    #........#......g.#
    ###..########..####
    #..##.............#
    #.......#....#....#
    ####+##############
    """,
    # A forest of pillars, where every line is short.
    """
      #####+#########
     ##.......#.....##
    ##..#..g....#....##
    #.....#...#...g...#
    +..#....#....#....#
    #....#....#.Q...#.#
    #..#...#.......g..#
    ##...#...g.#.#...##
     ##.....#.......##
      #########+#####
    """,
)
