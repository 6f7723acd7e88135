"""Going places, and getting on, in and off things."""

from .forms import BESIDE, IN, ON, UNDER, WITH, Lines, done_to

_GO = (
    "go/walk/run/head/travel/move/proceed/crawl/step/climb/sneak/creep/tiptoe/stroll/march/hurry/"
    "rush/dash/sprint/wander/continue/venture/flee/escape/leave/exit/clamber/scramble"
)
_JUMP = "jump/leap/hop/skip/vault/bounce/spring"
_CLIMB = "climb/scale/clamber/scramble/shin"
_LIE = "lie/lay/recline/lounge/sprawl/repose/sunbathe"

MOVING: Lines = {
    "goto": (
        f"{_GO}/return/float/fly [back] to/toward/towards/for PLACE",
        "goto/find/visit/seek/locate/revisit PLACE",
        f"go/enter [{IN}] PLACE",
    ),
    "approach": (
        f"{_GO} [up/over] to/toward/towards/near THING",
        "goto/visit/approach THING",
        f"stand/go/walk {BESIDE} THING",
    ),
    "go": ("WAY", f"{_GO} [to/back] WAY", f"{_GO} WAY [through/by/via] THING"),
    "bearing": (
        "left/right/forward/forwards/ahead/onward/onwards/straight/fore/aft/port/starboard",
        f"{_GO}/turn/look/bear [straight] left/right/forward/forwards/ahead/on/onward/straight",
        "turn/spin/twirl around/round",
        "wander/roam/explore/pace/continue [around/about]",
        "walk/run/move around/about",
    ),
    "back": (
        "back/return/retreat/flee/withdraw/backward/backwards/reverse",
        f"{_GO}/turn back/backward/backwards",
        "run/go/walk/back/get away",
        "run/back off",
        "flee/escape/retreat/run [away] from TEXT",
    ),
    "leave": (
        "out/exit/leave/outside/escape/depart",
        f"{_GO}/get out/outside",
        "leave/exit room/here",
        "leave/exit PLACE",
    ),
    "alight": (
        "dismount/disembark/alight/unhide/off",
        "get/step/climb off",
        "get down",
        "exit/out/outside/dismount/disembark/escape/vacate [of/from] THING",
        f"get/step/go/come/{_CLIMB} off/out [of/from] THING",
        f"get/step/come/stand/{_CLIMB}/{_JUMP} up/down/out off/of/from THING",
    ),
    "enter": (
        "enter/board/in/inside/into THING",
        f"{_GO}/get/{_JUMP}/dive/swim/wade/squeeze/slip/stand [down] {IN}/through THING",
        "enter in/into/through THING",
        f"lower/squeeze/throw myself/me {IN}/down/through THING",
    ),
    "cross": (
        "cross/traverse/ford/pass [over] THING",
        f"{_GO}/get/swim/wade/squeeze/slip/pass/push across/over/past/along/around/round THING",
    ),
    "inward": ("in/enter/inside/cross", f"{_GO}/get in/inside/across/through"),
    "climb": (
        f"{_CLIMB}/mount/ride/ascend/descend/straddle [up/over] THING",
        f"{_CLIMB}/get/stand/step/ride/go/walk/balance [up] {ON} THING",
        f"{_CLIMB} THING {WITH} OTHER",
        "get up THING",
    ),
    "head-for": ("go/walk/run/head/sneak/creep/tiptoe/stroll/march/hurry/rush/dash/sprint THING",),
    "sit": (
        "sit/perch/squat [down]",
        f"sit/perch/squat [down] {ON}/{IN}/{BESIDE} THING",
        "sit THING",
        "take/have seat",
    ),
    "lie": (
        f"{_LIE} [down]",
        f"{_LIE} [down] {ON}/{IN} THING",
        "lie [down] THING",
        "tuck myself/me in",
    ),
    "kneel": ("kneel/genuflect [down]", f"kneel/genuflect [down] {ON}/{IN}/{BESIDE}/to THING"),
    "crawl": ("crawl/grovel/wriggle/squirm", "roll over/around/about"),
    "hide": (
        "hide/lurk/shelter",
        "take cover",
        f"hide/lurk/shelter/crouch/duck {IN}/{ON}/{UNDER}/among THING",
        f"crawl/go/get/lie/sit/stand/climb {UNDER} THING",
    ),
    "lean": ("lean/slouch", f"lean/rest {BESIDE}/over THING", f"lean {ON} THING"),
    "stand": ("stand/rise/arise [up]", "get/sit up"),
    "jump": (
        f"{_JUMP}/fall",
        f"{_JUMP}/fall off/down/up",
        f"{_JUMP}/fall/dive off/from/down [of] THING",
    ),
    "jump-on": (f"{_JUMP}/pounce {ON}/at/to THING",),
    "jump-over": (f"{_JUMP}/hurdle over/across/past THING", "jump/leap/hop/vault/hurdle THING"),
    "swim": (
        "swim/dive/paddle/wade/bathe/surf",
        "swim/wade/paddle out/about/around",
        "swim WAY",
        "swim/bathe/paddle [in] THING",
    ),
    "follow": (
        "follow/chase/pursue/track/trail/stalk/accompany [after] THING",
        "follow/come [along]",
        "come/go/run with/after THING",
        "come here/on/back",
    ),
    "drive": done_to("drive/steer/sail/row/pilot/launch/park/brake/accelerate"),
    "wait": (
        "wait/z/stay/stop/pause/linger/loiter",
        "wait/stay/stand here/still/there",
        "wait for/until TEXT",
        "wait/stay/keep put/quiet/calm",
        "wait while/bit/moment",
        "do nothing",
    ),
    "sleep": (
        "sleep/nap/rest/doze/dream/snooze/slumber",
        "sleep/nap/rest/doze here/off",
        "go to sleep/bed",
        "fall asleep",
        "sleep/nap/rest in/on THING",
        "take/have nap/rest",
    ),
}
