"""Set pieces.

A letter is an ant, `+` is a way in, and a space leaves the floor as it was dug. The digits are a
patrol's corners, in order; its soldier starts on the first. `G` is a post that is manned only
if the difficulty asks for more guards than the `g`s.
"""

ROOMS = (
    # The gatehouse: a sentry looks down the way through, and the alcoves flank it.
    """
    ###############
    ###...###...###
    ##..#.....#..##
    +......t......+
    ##..#.....#..##
    ###...###...###
    ###############
    """,
    # The cloister: time the patrol, or cut across the middle.
    """
    ######+######
    #1.........2#
    #.####.####.#
    +.#...w...#.+
    #.####.####.#
    #4.........3#
    ######+######
    """,
    # The granary: workers among the bins.
    """
    ####+#########
    #...........w#
    #.##.##.##.#.#
    +....w.......+
    #.#.##.##.##.#
    #............#
    #########+####
    """,
    # Two sentries who can see each other's backs.
    """
      ####+####
     ##.......##
    ##..t.#....##
    +....#.#....+
    ##....#.t..##
     ##.......##
      ####+####
    """,
    # The belfry: criers behind a sentry's door.
    """
    #####+#####
    #..#...#..#
    #.c..t..c.#
    ##.#...#.##
    +.........+
    ###########
    """,
    # The larder: the short way is full of things that go bang.
    """
    ##############
    #..b..##.....#
    +.#.#....#b#.+
    #....b##.....#
    #.####..####.#
    #......t.....#
    ##############
    """,
    # The gauntlet: a lurker at each turn.
    """
    ###############
    +....#..l#...l#
    ####.#...#.##.#
    #l...#.#...#..+
    #.####.#####..#
    #............##
    #######+#######
    """,
    # The kennels.
    """
    #############
    #r.#..#r.#..#
    ##.##.##.##.#
    +1.........2+
    #.##.##.##.##
    #..#.l#..#..#
    #############
    """,
    # The shooting gallery: long lanes, with a spitter in each.
    """
    #################
    +..............p#
    #.###.#####.###.#
    #.......t.......#
    #.###.#####.###.#
    #p..............+
    #################
    """,
    # The quarry: thin walls that won't last.
    """
     #####+######
    ##..#...#..d##
    +...#.#.#.#..#
    #.#...#t..#..+
    #d.#.##.#...##
    #####+#######
    """,
)

THRONE_ROOMS = (
    # Guards on the lines through the doors; the screen of pillars is the way round them.
    """
      ########+######
     ##.....#..G#...##
    ##..#.......#.g..##
    #.G....##.........#
    +..g....#...#..Q..#
    #......##.........#
    ##..#.......#.g.G##
     ##.....#.g.#...##
      ########+######
    """,
    # A keep within a ring. The patrol passes both gates.
    """
    #########+#########
    #1...............2#
    #.######...######.#
    #.#....G.#......#.#
    #.#..g.#...#.g..#.#
    +.#.G....Q......#.+
    #.#..g.#...#.g..#.#
    #.#......#.G....#.#
    #.######...######.#
    #4...............3#
    ###################
    """,
    # One long approach, and side chapels with thin walls.
    """
    ####+##############
    #.......#....#.G..#
    #..##......g......#
    ###..########..####
    #........#.G....g.#
    +.........g.#..Q..#
    #........#......g.#
    ###..########..####
    #..##.......G.....#
    #.......#....#....#
    ####+##############
    """,
    # A forest of pillars, where every line is short.
    """
      #####+#########
     ##.......#..G..##
    ##..#..g....#....##
    #.....#...#...g...#
    +..#....#G...#....#
    #....#....#.Q...#.#
    #..#...#.......g..#
    ##...#...g.#.#.G.##
     ##.....#.......##
      #########+#####
    """,
)
