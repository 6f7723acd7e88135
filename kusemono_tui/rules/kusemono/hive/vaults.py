"""The vaults, easiest first. `strongholds.py` says how to read one."""

from .strongholds import Stronghold

VAULTS = (
    Stronghold(
        "The Porters' Lodge",
        "Find the porter whose back nobody watches.",
        """
        #############
        #..A#B......#
        #.#...#.#.#.#
        #.#.#...D.###
        #....C#.#.F$#
        #.#.#...E.###
        #+###########
        """,
        crews=("A=t C=w F=t", "B=t D=t E=w"),
        floors=(1, 2),
    ),
    Stronghold(
        "The Crossing",
        "A line can't see you cross it, only stop on it.",
        """
        ###############
        #.#.#A#B#.#.E##
        #...........###
        ##.##.#.##.#F$#
        #........CD.###
        #.#.#.#.#.#..##
        #+#############
        """,
        crews=("A=t C=t F=w", "B=w D=t E=t"),
        floors=(1, 2),
    ),
    Stronghold(
        "The Mushroom Beds",
        "Run from one clump to the next.",
        """
        ###############
        ####B.%%..%.###
        #...%.......%##
        #.#.C.......F##
        #.#A.........$#
        #.#.......E..##
        #.#.%.D....%.##
        #.##...%%...###
        #+#############
        """,
        crews=("B=t D=t F=w", "A=t C=t E=w"),
        floors=(1, 2),
    ),
    Stronghold(
        "The Showcase",
        "Amber stops your feet, and not their eyes.",
        """
        #############
        #..B#C..#...#
        #.#.......#.#
        #.#..|.|..EF#
        #.A..|$|.#..#
        #.##.|||....#
        #..#.D...#..#
        ##+##########
        """,
        crews=("A=t D=w E=t", "B=t C=w F=t"),
        floors=(1, 2),
    ),
    Stronghold(
        "The Threshing Floor",
        "Walk the husks, and save your running for the bare stone.",
        """
        ##############
        #..A#..,,#C..#
        #.#..,,,,..#E#
        #.#.#,,#,,.#$#
        #.#..,,,,..#.#
        #...#B,,.#.DF#
        #+############
        """,
        crews=("A=t C=w F=t", "B=w D=t E=t"),
        floors=(1, 2),
    ),
    Stronghold(
        "The Manger",
        "You can't run at the keeper. Give it a glimpse, and let it come.",
        """
        #############
        #...#.A.#####
        #.#.......,,#
        #.#.#.#.C,,,#
        #.#....#.,E$#
        #...#....,,,#
        #.#...#B.D###
        #+###########
        """,
        crews=("B=t C=w E=t", "A=w D=t E=s"),
        floors=(1, 2, 3),
    ),
    Stronghold(
        "The Mousehole",
        "The wainscot has ways that no sentry fits.",
        """
        ###############
        ###::::#::::###
        ##:####:####:##
        #A....#.#.E...#
        #.#..B...C..#$#
        #.#...#.#D...F#
        #.#####:###:###
        #..::::#:::####
        ##+############
        """,
        crews=("B=t E=t F=t", "A=s C=t D=t"),
        floors=(1, 2, 3),
    ),
    Stronghold(
        "The Night Watch",
        "Learn the soldier's beat, and go when it has passed.",
        """
        ###############
        #..#A.......G.#
        #.##.##D###.#.#
        #...B.#E$#...H#
        #.##.#####.##.#
        #.##C......F..#
        #+#############
        """,
        crews=("AG=s B=t E=t", "AGFC=s B=t D=t H=w"),
        floors=(1, 2, 3),
    ),
    Stronghold(
        "The Powder Room",
        "Stab no bloater, unless you want the whole hive to hear.",
        """
        ###############
        ##...#.D.#...##
        #..#B..#...#.H#
        #.#..#...#...##
        #..#...#...#.$#
        #.#A.#CEF#..G##
        #+#############
        """,
        crews=("A=b D=b E=b G=t", "B=t C=b F=b H=b"),
        floors=(2, 3),
    ),
    Stronghold(
        "The Choir",
        "Mind who would see each singer fall.",
        """
        ###############
        #..A#.#.#.#.#.#
        #.#..C.....H..#
        #.#.##.##.##.##
        +.#B......G..$#
        #.#.##D##.##J##
        #.#...E.F.....#
        #...#.#.#.#I#.#
        ###############
        """,
        crews=("B=w C=t D=c F=c J=t", "A=c E=w G=t H=c I=t"),
        floors=(2, 3),
    ),
    Stronghold(
        "The Carousel",
        "Go round with the soldier, and step off in time.",
        """
        ###############
        #..#A..#...#..#
        #....CE..H....#
        #.#...###I..#.#
        #.##B.#$G..##.#
        #.#...###...#.#
        #....D...J....#
        #.##...#...#..#
        #+#############
        """,
        crews=("B=w CHJD=s I=t G=t", "A=t DJHC=s E=c I=t"),
        floors=(2, 3, 4),
    ),
    Stronghold(
        "The Long Hall",
        "There is no cover. A far guard overlooks one faint sight of you.",
        """
        #################
        #........E....F.#
        #.#.......1.....#
        #.#A......1.....#
        #.#.......||....#
        #.#.......|$....#
        #.#.......||....#
        #.#B...CD.......#
        #+###############
        """,
        crews=("A=w E=t F=t", "B=s C=t D=t 1=|"),
        floors=(1, 2, 3),
    ),
    Stronghold(
        "The Hedge Maze",
        "Go through the hedges, but not next to a guard.",
        """
        ###############
        #.#A.%.....%.H#
        #.#..%..%F.%..#
        #.%..B..%.....#
        #.#.....%.....#
        #.#######..%..#
        #.#$.CD....%..#
        #.###..%E...G.#
        #+#############
        """,
        crews=("B=t C=t E=t F=w", "A=c D=t G=t H=t"),
        floors=(3, 4),
    ),
    Stronghold(
        "The Lattice",
        "Every gap is a way through, for you and for a line.",
        """
        ###############
        #..#...#.C.#H##
        #.#..#B..#E..##
        #...#.#.#.#.###
        ##.#...#..F..$#
        #..A#.#.#.#.###
        #.#..#...#G..##
        #.##...#.D.#.##
        #+#############
        """,
        crews=("B=t D=t E=t F=l", "A=t C=t G=c H=l"),
        floors=(3, 4),
    ),
    Stronghold(
        "The Hall of Mirrors",
        "The nearest guard may be the furthest to walk to.",
        """
        ###############
        #..A#..C|..F#H#
        #.#.|.#...#...#
        #.#B..#||E|.#.#
        #.##|...#.|$#.#
        #.#...#...#||.#
        #...#.|D#..G..#
        #+#############
        """,
        crews=("A=t C=t G=t H=w", "B=t D=t E=c F=t"),
        floors=(3, 4, 5),
    ),
    Stronghold(
        "The Compost Heap",
        "You can't see into it. Search, and feel what lies in its hollows.",
        """
        ###############
        #....,%%%%,..##
        #.#.,%%%DF%,..#
        #.#,%%%%EG%%,.#
        #.#,A%%C$%%%,.#
        #.#,%%%%%%I%,.#
        #.#.,%B%%H%,..#
        #.##.,%%%%,..##
        #+#############
        """,
        crews=("B=l C=t F=w G=t H=l ADEI=%", "A=l C=t D=w E=t I=l BFGH=%"),
        floors=(3, 4, 5),
    ),
    Stronghold(
        "The Valves",
        "If you are hunted, its doors shut behind you.",
        """
        ###############
        #..B#....#....#
        #.#./..#./..#H#
        #A..#.C.D#....#
        ##/###/####/###
        #...#...E#...##
        #.#./.#../.G.$#
        #...#....#F..##
        #+#############
        """,
        crews=("B=l D=t F=t H=t", "A=t C=t E=l G=r"),
        floors=(3, 4, 5),
    ),
    Stronghold(
        "The Stepping Stones",
        "A stab needs a run, and a run needs bare stone.",
        """
        ###############
        #.A#,,..#,,F.##
        #.#,,#..,,#...#
        #.B.,,,#,,,,#.#
        #.#C.#,,.E#,,$#
        #.#..,,#D.,,#G#
        #.##,,..,,#...#
        #+#############
        """,
        crews=("A=t C=w D=t F=t", "B=l E=t F=t G=t"),
        floors=(4, 5),
    ),
    Stronghold(
        "The Changing of the Guard",
        "Hide off the march. When one soldier falls, the other comes to look.",
        """
        #################
        #...#....#....#E#
        #.#.#.##.#.##.#.#
        #.#.####.####.#.#
        #.#....A.B..C.D.#
        #.###.####.####.#
        #.###.##.#.##.#$#
        #.###....#....###
        #+###############
        """,
        crews=("DCA=s CAD=s E=t", "AC=s BD=s E=p"),
        floors=(4, 5),
    ),
    Stronghold(
        "The Dominoes",
        "Each guard covers the next. Find the one that falls first.",
        """
        #################
        #..A.#....E#....#
        #.#..#.B##.#.G#I#
        #.#....C......#J#
        #.#.##..#..##H.$#
        #.#.....#.F...#.#
        #.#..#....#...#.#
        #....#.##D#.....#
        #+###############
        """,
        crews=("A=p C=t F=t G=t J=l", "B=t D=p E=t H=l I=t"),
        floors=(4, 5),
    ),
    Stronghold(
        "The Witness Box",
        "An ant that sees a kill leaves its post to look.",
        """
        ###############
        #..A#C.E..#...#
        #.#...#.|...#.#
        #.#.#...|.|||.#
        #...B.D.|.G$#.#
        #.#.#...|.|||.#
        #.#...#.|...#.#
        #.###....F#...#
        #+#############
        """,
        crews=("C=t D=p E=t G=t", "A=t B=l F=t G=s"),
        floors=(4, 5),
    ),
    Stronghold(
        "The Warren",
        "Call a sentry to a hole, and leave by another.",
        """
        ###############
        #...#...::#...#
        #.#.:.C.##:..F#
        #.#.#...#D#.#G#
        #.##:##....E#$#
        #.#..B#.#.#.#.#
        #.:...::#.:..H#
        #.#.A.....#...#
        #+#############
        """,
        crews=("D=t E=t F=t H=s", "A=t B=t C=s G=t"),
        floors=(4, 5),
    ),
    Stronghold(
        "The Star Chamber",
        "The casket is in the open, and so is whoever robs it.",
        """
        ###############
        ##...D.......##
        #..#B##.##.#..#
        #.###.....###.#
        #..A...$...H..#
        #.###....F###I#
        #..#C##.##.#..#
        #.#...E...G..##
        #+#############
        """,
        crews=("B=t C=c E=t G=p H=l", "A=l D=t E=p F=t I=t"),
        floors=(4, 5),
    ),
    Stronghold(
        "The Gasworks",
        "A bloater stops the gap, and must live. Call it out, and slip past.",
        """
        #################
        #...#B.....#..G.#
        #.#....##..#.#..#
        #.#.#..##..#....#
        #.#.A......DE..$#
        #.#.#..##..#....#
        #.#....##..#.#..#
        #.###.....C#..F.#
        #+###############
        """,
        crews=("A=b C=t D=b F=l", "B=p C=b E=b G=t"),
        floors=(4, 5),
    ),
)
