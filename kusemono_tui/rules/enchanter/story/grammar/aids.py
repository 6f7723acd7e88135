"""The sentences that ask about the game, and those that its puzzles add."""

_FLY = "fly/float/hover/glide/soar/drift"

AIDS: dict[str, tuple[str, ...]] = {
    "goals": ("goals/goal/objectives/tasks/todo/quests/quest/problems/puzzles", "list goals"),
    "fullscore": ("fullscore/full/achievements", "full/fullscore score"),
    "notes": ("notes/recap/clues",),
    "amusing": ("amusing",),
    "places": ("places/rooms [tall/wide]", "list places/rooms"),
    "objects": ("objects [tall/wide]", "list objects"),
    "map": ("map/m [of] TEXT", "draw map"),
    "topics": ("topics/topic/t", "topics/topic/t [for/of/with] THING", "list topics"),
    "fly": (
        f"{_FLY} [to] WAY",
        f"{_FLY} WAY through/into/over/to THING",
        f"{_FLY} around/about/round/away",
        f"{_FLY} around/about/round/over/across/past/through/above/along/into THING",
        f"{_FLY} [up] to/toward/towards THING",
        "float/hover/glide/soar",
    ),
    "land": ("land/alight", "land/alight on/in THING", "stop flying/floating"),
    "change": ("correct/amend/improve/edit/falsify THING",),
    "yawn": ("yawn", "yawn at/to THING"),
}
