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
        floors=(2, 3),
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
        "Mind who would see each crier fall.",
        """
        ###############
        #A...#.#D#...##
        #.#..........G#
        #.#.##.#.##.#.#
        +.#.....EF..#$#
        #.#.##C#.##.#H#
        #.#...........#
        #...B#.#.#...##
        ###############
        """,
        crews=("C=c D=t F=c G=c", "A=c B=t E=c H=c"),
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
        #....D.F.J....#
        #.##...#...#..#
        #+#############
        """,
        crews=("B=w CHJD=s F=t G=t", "A=t DJHC=s E=c I=t"),
        floors=(2, 3, 4),
    ),
    Stronghold(
        "The Long Hall",
        "Between its lines, a far guard sees you only faintly.",
        """
        #################
        #.#A....#.....G.#
        #.#.B#.C....#..##
        #......DE#.F...$#
        #.#....#.....#H##
        #.#..#.....#....#
        #+###############
        """,
        crews=("A=t E=t F=t G=w", "B=t C=s D=t H=t"),
        floors=(2, 3, 4),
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
        "Cover and quiet seldom lie on the same grid.",
        """
        ###############
        #..#A.,,%E.,.##
        #.#.%.D,,.....#
        #...,,#...%,,.#
        #.#..,%.#..,#$#
        #.#%B...,,...H#
        #.#..,,.%,,F%.#
        #.##C,,....G.##
        #+#############
        """,
        crews=("B=t E=t F=t G=l", "A=t C=t D=t H=r"),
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
        "Two beats, and a moment when neither soldier is near.",
        """
        ###############
        #.A.#B......I.#
        #.#.#C##.##.#.#
        #.#..D..#.....#
        #.###.#.$#.##.#
        #.#....G#.....#
        #.#.#.##.##.#.#
        #...#EF...H...#
        #+#############
        """,
        crews=("A=t BI=s C=p EH=s G=t", "A=t D=l EH=s F=t IB=s"),
        floors=(4, 5),
    ),
    Stronghold(
        "The Dominoes",
        "Work back from the casket, to see who must fall first.",
        """
        #################
        #..A#...#...#...#
        #.#..B#....F#.#.#
        #.#.#...#.#...I.#
        #.#..C#.....#.#$#
        #...#..E#.#...J.#
        #.#...#....G#H#.#
        #.###D..#.......#
        #+###############
        """,
        crews=("A=p C=t D=t G=t J=l", "B=p E=t F=t H=l I=t"),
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
        ##..B........##
        #..#C##.##I#.J#
        #.###..F..###.#
        #.A....$......#
        #.###....H###.#
        #..#D##.##.#..#
        #.#...E.G....##
        #+#############
        """,
        crews=("A=l B=t D=t G=p H=t", "C=t E=t F=p I=c J=t"),
        floors=(4, 5),
    ),
    Stronghold(
        "The Gasworks",
        "The bloaters must live, so their lines are there to stay.",
        """
        #################
        #.A.#..#...#...##
        #.#......#...#I.#
        #.#.##.#...#..#.#
        #.#B.........H#$#
        #.#C##.#E..#..#J#
        #.#...D..#G..#..#
        #.###..#F..#...##
        #+###############
        """,
        crews=("BH=s D=b F=b G=b J=t", "A=p C=b E=b HB=s I=b"),
        floors=(4, 5),
    ),
)
