"""The living hive's throne rooms. `strongholds.py` says how to read one."""

from .strongholds import Stronghold

THRONES = (
    Stronghold(
        "The Screened Court",
        "At the alarm, its screens are changed for amber.",
        """
          ###+#############
         ##....#...D#F.HI##
        ##..#...B#..2.G#..##
        #..A#..1...#E...J.K#
        +.#....1.#.2..#.Q..#
        #...#..1...#......L#
        ##..#....#C.2..#..##
         ##....#....#....##
          ###+#############
        """,
        crews=("L=g F=g B=t G=g C=p K=g J=g 1=# 2=#", "K=g B=s F=g L=g C=l H=g A=p 1=# 2=#"),
        answers=("1=|", "D=t", "2=|", "E=g", "I=g"),
    ),
    Stronghold(
        "The Queen's Garden",
        "At the alarm, its fungus is cut back.",
        """
          ##+############
         ##...#C11..%..L##
        ##..#..#.G..%....##
        #...#..%%..#..IM2O##
        #....#.%D.H22#.....#
        +.#..1..E#....J.Q..#
        #..A.1#....%.#.....#
        #...#B..%..#..K2%.##
        ##..#.#11...2....##
         ##....#F...%%.N##
          ##+############
        """,
        crews=("I=g E=t N=g L=g B=p K=g C=l 1=% 2=%", "M=g D=s N=g J=g K=g A=t H=p 1=% 2=%"),
        answers=("1=.", "O=g", "2=.", "F=t", "G=t"),
    ),
    Stronghold(
        "The Laying Room",
        "At the alarm, husks are strewn ever closer to the Queen.",
        """
         ####+#############
        ##.....##1..##.K..##
        #...#...11HI.2.#..N#
        ##.AC..##..#.22.L.##
        ####.####G##...#.###
        +..B..#F11...2..Q.O#
        ####.####.##...#.###
        ##...DE##..#J22...##
        #...#...11...2.#M.P#
        ##.....##1..##....##
         ####+#############
        """,
        crews=("D=t I=g J=g C=s G=p L=g O=g", "H=t B=s E=t P=g A=l J=g F=p"),
        answers=("1=,", "M=g", "2=,", "K=g", "N=g"),
    ),
    Stronghold(
        "The Amber Cage",
        "At the alarm, a gate sets solid and its porch is strewn.",
        """
        ####+###############
        #.....#....#...I..M#
        #.##....#....#..J#.#
        #.B#..#..F.||2||..N#
        ##.#...D#..|...|.#.#
        +.....#..11...Q....#
        ##.#.C..#.1|...|K#.#
        #A.#..#E...||.||...#
        #.##....#....#H.L#O#
        #.....#...G#......P#
        ####+###############
        """,
        crews=("I=g H=g M=g D=s C=p K=g O=g", "K=g F=s L=g J=g E=l P=g N=g"),
        answers=("2=|", "B=t", "1=,", "G=g", "A=t"),
    ),
    Stronghold(
        "The Keep",
        "At the alarm, its floor is strewn and its gates are barred.",
        """
        ####+##############
        #A...............P#
        #B####1######.###.#
        #.#..E..#.K2.2N.#R#
        #.#..#...I#...#.#.#
        +.#D.F.#...L.Q....#
        #.#..#..H.#...#.#.#
        #.#...G.#J.2.2..#.#
        #.####.######1###.#
        #C...........M..OS#
        ####+##############
        """,
        crews=("APSC=s O=t H=g G=p K=g N=g F=l", "CSPA=s L=g N=g J=g B=l I=g M=p"),
        answers=("2=,", "E=t", "1=|", "R=g", "D=t"),
    ),
    Stronghold(
        "The Undercroft",
        "At the alarm, its crawlways are stopped up.",
        """
        ###+################
        #.....##111##2222###
        #..#...1###1####2###
        #.A.C.#.....#...I.L#
        ###.###E.#..G..#...#
        +......#...#....Q.M#
        ###.###..#....H#J..#
        #.B.D.#F....#...K.N#
        #..#...:###:####2###
        #.....##:::##2222###
        ###+################
        """,
        crews=("A=t E=t B=t C=s K=g G=g L=g 1=: 2=:", "D=t E=s A=t B=t H=g J=g I=g 1=: 2=:"),
        answers=("1=#", "F=t", "2=#", "N=g", "M=g"),
    ),
    Stronghold(
        "The Nave",
        "At the alarm, its aisles are strewn and its pillars glazed.",
        """
        ###+################
        #.....#.11.#I..#####
        #..#../D11./......##
        #..B..##.###.2..#..#
        ##.#..............N#
        +....#..2.F#....Q..#
        ##.#C......H......O#
        #A....###E##.2J.#..#
        #..#../.11./..K..M##
        #.....#.11G#..L#####
        ###+################
        """,
        crews=("H=g F=t L=g I=g N=g J=g B=l 2=#", "N=g D=s O=g I=g E=l K=g G=p 2=#"),
        answers=("1=,", "M=g", "2=|", "A=t", "C=t"),
    ),
    Stronghold(
        "The Rotunda",
        "At the alarm, its floor is strewn and its inner wall thrown open.",
        """
         ##+#############
        ##...#......#N..###
        #..#...##..K..#...##
        #..A#B#.E.###O##...#
        ##.#..#C.1I.2..#R#.#
        +....#..F#.L2Q.1...#
        ##.#..#..1.M2..#.#.#
        #...#.#DG.##.###...#
        #..#...##.....#...##
        ##...#..H.J.#..P###
         ##+#############
        """,
        crews=("F=t I=g M=g E=g D=p O=g K=g 1=#", "G=g J=g B=t L=g C=l P=g R=p 1=#"),
        answers=("2=,", "N=g", "1=.", "A=t", "H=t"),
    ),
)
