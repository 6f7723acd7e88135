"""The sentences that the game understands, by verb.

A slash is a choice of words, and brackets mark a word that may be left out. Capitals are slots:
THING and OTHER take one thing, THINGS several, WAY a direction, PLACE a room, COLOUR and SHADE
rooms of the maze, SPELL one spell, SPELLS several, and TEXT any words.
"""

from .aids import AIDS

_GO = "go/walk/run/head/travel/move/proceed/crawl/step/climb"
_TAKE = "take/get/grab/carry/fetch/retrieve/steal/collect/remove/bring/catch/hold"
_IN = "in/into/inside/on/onto/down/over/off"
_WITH = "with/using"
_LOOK = "look/l/peer/gaze/stare"
_LEARN = "memorize/memorise/learn/study/mem/prepare/rememorize/relearn"
_LINE = "line/passage/connection/path/tunnel/corridor/way"
_CAST = "cast/invoke/incant/recite/chant/use/try"

_LINES = {
    "goto": (
        f"{_GO}/return/fly [back] to/toward/towards PLACE",
        "goto/find/visit PLACE",
        "go/enter PLACE",
    ),
    "approach": (f"{_GO} to/toward/towards THING", "goto/find/visit/approach THING"),
    "go": ("WAY", f"{_GO} [to] WAY", f"{_GO} WAY THING"),
    "back": ("back/return/retreat/flee", f"{_GO} back", "run away"),
    "leave": ("out/exit/leave/outside/escape", f"{_GO}/get out/outside", "leave/exit room"),
    "enter": (
        "enter/cross/board THING",
        f"{_GO}/get/jump/dive/swim in/into/inside/through/across/over/past/along THING",
    ),
    "inward": ("in/enter/inside/cross", f"{_GO} in/inside/across/through"),
    "climb": ("climb/scale/mount/ride/ascend/descend THING", "climb/get/stand on/onto THING"),
    "look": (f"{_LOOK} [around]", "where am i"),
    "peek": (f"{_LOOK} [to] WAY",),
    "exits": ("exits/ways/directions",),
    "examine": (
        "examine/x/inspect/describe/check/view/watch/study/see THINGS",
        f"{_LOOK} [at] THINGS",
        f"{_LOOK} through/down/over/up THING",
        "what/who is/are THING",
    ),
    "read": (
        "read/peruse/consult/unroll/browse THINGS",
        "look up TEXT in THING",
        "consult/read THING about TEXT",
    ),
    "recall": ("examine/x/read/describe SPELL", f"{_LOOK} at/up SPELL", "what is SPELL"),
    "search": (
        "search/rummage/explore THING",
        f"{_LOOK}/search in/inside/into/under/behind/beneath/on THING",
    ),
    "inventory": ("inventory/i/inv/items", "take inventory"),
    "take": (
        f"{_TAKE} THINGS",
        "pick [up] THINGS",
        "pick THINGS up",
        f"{_TAKE}/pull THINGS out",
        f"{_TAKE}/pull out THINGS",
        f"{_TAKE}/pull THINGS [out] from/of/off/in OTHER",
        "bring/fetch/get me THINGS",
    ),
    "drop": (
        "drop/discard/leave/release THINGS",
        "put/set/lay down THINGS",
        "put/set/lay THINGS down",
    ),
    "put": (f"put/place/insert/set/drop/stow/leave THINGS {_IN} OTHER",),
    "throw": (
        "throw/toss/hurl/fling/chuck THING [away]",
        f"throw/toss/hurl/fling/chuck THING at/to/{_IN} OTHER",
    ),
    "give": (
        "give/offer/hand/feed/show/return THING [back] to OTHER",
        "give/offer/hand/feed/show OTHER THING",
        f"bribe/feed OTHER {_WITH} THING",
    ),
    "open": (
        "open/unlock/pry/force/lift/unwrap [up] THING",
        f"open/unlock/pry/force THING {_WITH} OTHER",
        "pry/force/push/pull/slide THING open",
    ),
    "close": ("close/shut THING",),
    "lock": ("lock THING",),
    "cut": (
        "cut/slice/sever/chop/saw/slash [through] THING",
        f"cut/slice/sever/chop/saw/slash [through/open] THING {_WITH} OTHER",
        f"cut/slice THING open {_WITH} OTHER",
        "cut/slice THING open",
        "cut/slice open THING",
    ),
    "untie": ("untie/unknot/undo/loosen/unravel/unpick THING",),
    "tie": ("tie/knot/fasten THING",),
    "attack": (
        "attack/kill/hit/fight/stab/punch/kick/strike/murder/slay THING",
        f"attack/kill/hit/fight/stab/strike/murder/slay THING {_WITH} OTHER",
    ),
    "break": (
        "break/smash/crack/destroy/shatter/tear/rip/crush THING",
        f"break/smash/crack/destroy/shatter THING {_WITH} OTHER",
    ),
    "push": ("push/press/move/shove/slide/poke/shake THING",),
    "pull": ("pull/tug/drag/yank [on] THING",),
    "turn": ("turn/twist/rotate/spin/twiddle/wind/flip THING", "fiddle/play/tinker with THING"),
    "touch": (
        "touch/feel/rub/pat/pet/stroke/tickle/polish/clean/make/tidy THING",
        "rub out THING",
        "reach/feel in/into/for THING",
    ),
    "knock": ("knock/rap/tap/bang [on/at] THING",),
    "ring": ("ring/ding THING",),
    "use": ("use/wield/operate THING", "use THING on/with OTHER"),
    "burn": ("burn/ignite/light/kindle THING", "turn/switch on/off THING"),
    "eat": ("eat/taste/bite/lick/chew/swallow THING",),
    "drink": ("drink/sip [from] THING",),
    "fill": ("fill/empty/pour THING",),
    "kiss": ("kiss/hug/embrace THING",),
    "wear": ("wear/don THING", "put on THING", "put THING on"),
    "wave": ("wave", "wave/swing/brandish [at/to] THING"),
    "count": ("count THING",),
    "smell": ("smell/sniff", "smell/sniff THING"),
    "listen": ("listen/hear", "listen/hear [to] THING"),
    "dig": ("dig", "dig [in/through] THING"),
    "sit": ("sit/lie/kneel [down]", "sit/lie [down] on/in THING"),
    "stand": ("stand [up]", "get up"),
    "jump": ("jump/leap/hop", "jump/leap off/down", "jump/leap off THING"),
    "swim": ("swim/dive/paddle/wade",),
    "follow": ("follow/chase THING", "follow/come [along]", "come with THING", "come here"),
    "wait": ("wait/z/stay/stop", "wait/stay here", "wait for TEXT"),
    "sleep": (
        "sleep/nap/rest/doze/dream",
        "go to sleep/bed",
        "sleep/nap/rest in/on THING",
        "take nap",
    ),
    "wake": ("wake/awake [up]", "wake/awaken/rouse [up] THING", "wake THING up"),
    "talk": (
        "talk/speak/chat [to/with] THING",
        "greet/hello/hi THING",
        "say hello/hi to THING",
        "hello/hi/hey/greetings",
        "say hello/hi",
    ),
    "ask": (
        "ask/question/tell/query THING about TEXT",
        "talk/speak to/with THING about TEXT",
        "ask/question THING TEXT",
        "ask/tell [me] about TEXT",
        "ask/question THING",
    ),
    "beg": ("ask/beg THING for TEXT", "give me TEXT", "ask/beg for TEXT"),
    "thank": ("thank/thanks/praise THING", "say thanks to THING"),
    "assist": ("help/assist THING",),
    "farewell": ("say goodbye/bye", "say goodbye/bye to THING"),
    "point": ("point [at/to/out] THING",),
    "blow": ("blow/extinguish/snuff/douse [out] THING", "put out THING"),
    "stop": ("stop/jam/halt THING",),
    "say": ("say/speak/utter/answer/whisper TEXT",),
    "shout": ("shout/yell/scream/call/cry", "shout/yell/scream/call TEXT"),
    "memorize": (f"{_LEARN} SPELLS",),
    "cast": (
        f"{_CAST}/say/utter/speak SPELL",
        f"{_CAST}/say SPELL on/at/upon/to/over/against THING",
        f"{_CAST} SPELL THING",
        "SPELL",
        "SPELL [on/at] THING",
        f"open/light/charm/copy THING {_WITH} SPELL",
    ),
    "lull": ("put/send THING to sleep",),
    "copy": (
        "copy/write/transcribe/inscribe/scribe THING",
        "copy/write/transcribe/inscribe/scribe/add THING in/into/to OTHER",
    ),
    "spells": ("spells/memory/magic", "list spells"),
    "connect": (
        "connect/join/link COLOUR to/and/with SHADE",
        "connect/join/link COLOUR SHADE",
        f"draw/make/add/dig {_LINE} [from/between] COLOUR to/and SHADE",
        "draw [from/between] COLOUR to/and SHADE",
        f"draw/make/add/dig {_LINE} to SHADE",
        "connect/draw to SHADE",
    ),
    "disconnect": (
        "disconnect/separate/unlink COLOUR from/and/to SHADE",
        "disconnect/separate/unlink COLOUR SHADE",
        f"erase/rub/remove/delete/close [out] {_LINE} [from/between] COLOUR from/and/to SHADE",
        "erase/rub [out] [from/between] COLOUR from/and/to SHADE",
        f"erase/rub/remove/delete/close [out] {_LINE} to SHADE",
        "disconnect from SHADE",
    ),
    "draw": (
        f"draw/erase {_LINE}",
        "draw/erase/scribble",
        "draw/erase/scribble/write [on/with] THING",
    ),
    "map": ("map/m",),
    "diagnose": ("diagnose/health/status", "who am i"),
    "score": ("score/points",),
    "hint": (
        "hint/hints/clue/stuck",
        "hint/hints/clue [about/on/with/for] TEXT",
        "help about/on/with TEXT",
        "what should/do/can i do [next]",
    ),
    "help": ("help/instructions/about/commands/verbs/info/credits",),
    "undo": ("undo",),
    "rewind": ("rewind",),
    "save": ("save", "save [as] TEXT"),
    "restore": ("restore/load", "restore/load TEXT"),
    "saves": ("saves", "list saves"),
    "script": ("script/transcript [on]",),
    "quit": ("quit/q/bye/goodbye", "exit/quit game"),
    "resign": ("resign/surrender", "give up"),
    "restart": ("restart",),
    "verbose": ("verbose/brief/superbrief",),
    "yes": ("yes/y/ok/okay",),
    "no": ("no/nope",),
    "pray": ("pray/worship", "pray [to/at] TEXT"),
    "sing": ("sing/hum/whistle/chant",),
    "dance": ("dance",),
    "think": ("think/ponder/remember",),
    "sorry": ("sorry/apologise/apologize/thanks", "thank you"),
    "curse": ("damn/shit/fuck/bother/curse/swear/hell/blast", "damn/fuck TEXT"),
    "xyzzy": ("xyzzy/plugh/plover/abracadabra/frotz/gnusto/rezrov", "frotz/gnusto/rezrov TEXT"),
}
GRAMMAR = {verb: (*_LINES.get(verb, ()), *AIDS.get(verb, ())) for verb in _LINES | AIDS}

FILLERS = frozenset("the a an some my his your please carefully gently quickly now just".split())
EVERYTHING = frozenset(("all", "everything", "both", "every", "each", "stuff", "possessions"))
EXCEPT = frozenset(("except", "but", "excluding"))
PRONOUNS = frozenset(("it", "that", "this", "them", "those", "these", "him", "her"))
TIMES = {"once": 1, "twice": 2, "thrice": 3, "again": 1}
NUMBERS = {
    word: n
    for n, pair in enumerate(("1 one", "2 two", "3 three", "4 four", "5 five"), 1)
    for word in pair.split()
}
ASKING = frozenset("what who where why how which do does is are".split())
POLITE = frozenset(("could", "can", "would", "will"))  # ... you open the door
NEGATIVE = frozenset(("dont", "not", "never"))
ORDERING = frozenset(("tell", "ask", "order", "command", "instruct", "get"))  # ... the turtle to
AGAIN, OOPS = frozenset(("again", "g", "repeat")), frozenset(("oops", "o"))
SHORT = {"x": "examine", "l": "look", "mem": "memorize", "goto": "go to"}
OTHER_WAYS = {
    "upstairs": "u",
    "upward": "u",
    "ascend": "u",
    "downstairs": "d",
    "downward": "d",
    "descend": "d",
}
