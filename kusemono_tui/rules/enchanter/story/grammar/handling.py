"""Looking at things, and what is done to them that the story may turn on."""

from .forms import BESIDE, IN, ON, UNDER, WITH, Lines, done_to

_LOOK = "look/l/peer/gaze/stare/peek/peep/glance/squint"
_EXAMINE = (
    "examine/x/ex/exam/inspect/describe/check/view/watch/study/see/regard/observe/scan/survey/"
    "investigate/analyse/analyze/research/review/admire/appreciate/identify/appraise/scrutinise/"
    "scrutinize/behold/eye/notice/decipher/decode/translate"
)
_TAKE = (
    "take/get/grab/carry/fetch/retrieve/steal/collect/remove/bring/catch/hold/seize/snatch/grasp/"
    "acquire/obtain/gather/pocket/pluck/extract/purloin/filch/nick/swipe/borrow/keep/recover/"
    "capture/grip/clutch/scoop/reclaim"
)
_PUT = "put/place/insert/set/drop/stow/leave/discard/lay/stick/stuff/store/deposit/hang/hide/slip"
_THROW = "throw/toss/hurl/fling/chuck/lob/pitch/sling/skim"
_FORCE = "pry/prise/prize/lever/jemmy/jimmy/force/wrench/wedge"
_OPEN = "open/unlock/unwrap/uncover/unseal/unlatch/unbolt/unzip"
_CUT = "cut/slice/sever/chop/saw/slash/hack/prune/trim/snip/carve/cleave/mince/mow/pierce/puncture"
_ATTACK = (
    "attack/kill/hit/fight/stab/punch/kick/strike/murder/slay/assail/assault/thump/torture/slap/"
    "smack/beat/bash/whack/whip/swat/wallop/clobber/smite/maul/strangle/choke/throttle/wrestle/"
    "tackle/ram/charge/headbutt/butt/spank/hurt/harm/injure/wound/claw/hammer/pound/club/bop/"
    "punish/discipline/defeat/stun/trip/poison/drown/smother/sacrifice"
)
_BREAK = (
    "break/smash/crack/destroy/shatter/crush/wreck/snap/demolish/bust/ruin/damage/dismantle/"
    "disassemble/vandalise/vandalize/sabotage/grind/pop/burst/split/desecrate/trash"
)
_LIMB = "hand/hands/finger/fingers/arm/toe/toes/foot/feet/head/nose"
_PUSH = "push/press/move/shove/slide/shift/clear/nudge/wheel/budge/bump/depress"
_PULL = "pull/tug/drag/yank/haul/tow/heave/reel"
_TURN = "turn/twist/rotate/spin/twiddle/wind/flip/screw/unscrew/crank/twirl/tighten/dial/invert"
_TIE = "tie/knot/fasten/attach/fix/connect/bind/hook/lash/tether/hitch/strap/secure/join/link"
_STICK = "glue/tape/pin/nail/weld/solder/clip/combine/plug/lasso/retie/moor"
_UNTIE = (
    "untie/unknot/undo/loosen/unravel/unpick/untangle/unfasten/unbind/unhook/unstrap/detach/"
    "unbuckle/unclip/loose/disconnect"
)

HANDLING: Lines = {
    "look": (
        f"{_LOOK} [around/about/round/again]",
        "where am i",
        "take/have look [around]",
        "what do/can i see",
        "what is here",
    ),
    "exits": (
        "exits/ways/directions/dirs/compass",
        "list/show exits",
        "where can i go",
        "where/what are exits",
    ),
    "inventory": (
        "inventory/i/inv/invent/items/equipment [tall/wide]",
        "take/carry/hold/check/show/list/open inventory",
        "what am i carrying/holding/wearing",
        "what do i have",
        "list",
    ),
    "examine": (
        f"{_EXAMINE} THINGS",
        f"{_LOOK}/x [at] THINGS",
        f"{_LOOK} through/down/over/up/across/out/along/around [at/of/to] THING",
        f"{_EXAMINE}/{_LOOK} [at] THING {WITH}/through OTHER",
        "check out/on/over THING",
        "time THING",
        "focus/concentrate on THING",
        "take/have [closer/good] look at THING",
        "what/who is/are THING",
        "what/who THING",
    ),
    "peek": (f"{_LOOK} [to] WAY", "examine/x/check/listen/smell WAY"),
    "read": (
        "read/peruse/consult/unroll/browse/skim/reread/unfurl THINGS",
        "read/leaf/flip/thumb/page through/from THING",
    ),
    "consult": (
        "look/l up TEXT in THING",
        "look/l TEXT up in THING",
        "consult/read/check THING about/on/for TEXT",
        "read/research/lookup/find [about] TEXT in THING",
        "look/l/read up/about TEXT",
        "lookup TEXT",
    ),
    "locate": (
        "where is/are THING",
        "find/locate/seek/where THING",
        f"{_LOOK}/search/hunt for THING",
    ),
    "direct": ("where is/are PLACE", f"{_LOOK}/search/hunt for PLACE"),
    "search": (
        "search/rummage/explore/probe/ransack/frisk/loot/rob/forage/pillage/rifle THING",
        f"{_LOOK}/search/rummage/check {IN}/{ON}/among THING",
        "search/rummage/sift/rifle/sort through THING",
        "search/rummage THING for TEXT",
        "search/rummage/forage [around]",
    ),
    "look-under": (f"{_LOOK}/search/check/feel/reach/examine/x {UNDER} THING",),
    "doff": (
        "take/peel/pull/slip/strip/throw/kick off THINGS",
        "take/peel/pull/slip/get THINGS off",
        "doff/shed/disrobe/unwear/unequip THINGS",
    ),
    "undress": ("undress/disrobe/strip [me/myself]", "get undressed/naked"),
    "wear": (
        "wear/don THINGS",
        "put/try/slip/pull on THINGS",
        "put/try/slip/pull THINGS [back] on",
        "dress/change in/into THINGS",
        "wear THING on/as/over TEXT",
    ),
    "take": (
        f"{_TAKE} THINGS",
        "pick [up] THINGS",
        "pick/scoop/gather THINGS [back] up",
        f"{_TAKE}/pull/draw/fish THINGS out",
        f"{_TAKE}/pull/draw/fish out/up/back THINGS",
        "take/get THINGS down/back",
        "hold/hang on/onto [to] THINGS",
        f"{_TAKE}/pull/pick/draw/lift THINGS [out] from/of/off/in/on/under OTHER",
        "pick up THINGS from/off OTHER",
        f"{_TAKE} THING {WITH} OTHER",
        "bring/fetch/get me THINGS",
        "bring/fetch THINGS here",
        "bring/fetch THINGS to me",
        "withdraw/unsheathe THINGS",
    ),
    "drop": (
        "drop/discard/leave/release/abandon/dump/ditch THINGS",
        "put/set/lay/throw down THINGS",
        "put/set/lay/drop/leave THINGS down/here/behind",
        "let go [of] THINGS",
        "let THINGS go",
        "get rid of THINGS",
    ),
    "put": (
        f"{_PUT}/tuck THINGS [back/down/up] {IN}/{ON}/{UNDER}/{BESIDE}/down/over/off/through OTHER",
        f"put/set/lay/hang down/up THINGS {IN}/{ON} OTHER",
        "transfer/move/push/shift/clear/press/slide/carry/take THINGS to/into/onto/under OTHER",
        f"lean/rest/prop/stand/balance/stack/pile/drape THINGS {ON}/against/over OTHER",
        f"jam/wedge/load/pack/lower/push/shove/dump THINGS {IN}/between OTHER",
        f"load/pack/lift/dump THINGS {ON} OTHER",
        f"jam/block/wedge/stop/load OTHER {WITH} THING",
    ),
    "stow": (
        "put/tuck/pack THING away/back",
        "put/tuck/pack away/back THING",
        "hide/conceal/stow/stash/sheathe/sheath/holster/pack/store/replace THING",
    ),
    "hang": ("hang [up] THING", "hang THING up"),
    "throw": (
        f"{_THROW} THING [away/up/down]",
        f"{_THROW} away THING",
        "skip/bounce THING",
        f"{_THROW} THING at/to/against/towards/across/through/{IN}/{ON}/down/over/off OTHER",
        f"{_THROW} THING [to] WAY",
    ),
    "open": (
        f"{_OPEN}/{_FORCE} [up] THING",
        f"{_OPEN}/{_FORCE} [up] THING {WITH} OTHER",
        f"{_FORCE}/push/pull/slide/swing THING open/apart/up",
        f"{_FORCE}/push/pull/slide/swing open/apart THING",
        f"{_FORCE} THING open/apart/up {WITH} OTHER",
        f"{_FORCE} open/apart THING {WITH} OTHER",
        "open THING up",
        f"{_FORCE} THING off/from OTHER",
        f"{_FORCE} THING off/loose/free",
        f"{_FORCE} off THING",
        f"pick THING {WITH} OTHER",
    ),
    "close": ("close/shut/slam/seal [up] THING", "close/shut/slam/push/pull THING up/shut/closed"),
    "lock": done_to("lock/bolt/bar/latch/barricade"),
    "cut": (
        *done_to(_CUT),
        f"{_CUT} through/open/into THING",
        f"{_CUT} through/open/into THING {WITH} OTHER",
        f"{_CUT} THING open/loose/free",
        f"{_CUT} THING open {WITH} OTHER",
        f"{_CUT} THING in half/two",
    ),
    "untie": (*done_to(_UNTIE), f"{_UNTIE} THING from OTHER"),
    "tie": (
        *done_to(f"tie/knot/fasten/attach/connect/bind/hook/lash/tether/strap/secure/{_STICK}"),
        f"{_TIE}/{_STICK}/stick [up] THING to/onto/around/round/and/in/into OTHER",
    ),
    "attack": (
        *done_to(_ATTACK),
        "fight/wrestle/struggle with THING",
        "knock THING out",
        "knock out THING",
        "swing/thrust OTHER at THING",
    ),
    "break": (
        *done_to(_BREAK),
        f"{_BREAK}/kick open/into/through/in THING",
        f"{_BREAK}/kick THING open/in",
        f"{_BREAK} open THING {WITH} OTHER",
        f"{_BREAK} THING open {WITH} OTHER",
        f"{_BREAK} THING in/into/to half/two/pieces/bits",
        "take THING apart",
        "take apart THING",
    ),
    "switch": (
        "turn/switch/rotate/screw/twist/unscrew/flip/shut/close/power on/off THING",
        "turn/switch/rotate/screw/twist/unscrew/flip/shut/power THING on/off",
        "switch/click/toggle/activate/deactivate/start/unplug/enable/disable/reset/plug THING",
        "plug/start/shut/power in/up/down THING",
        "plug THING in",
    ),
    "set": (
        "set/adjust/tune/calibrate/configure/straighten/arrange/rearrange/sort/make THING",
        "set/adjust/tune/turn/dial/switch/rotate THING to TEXT",
    ),
    "push": (
        "roll THING [away/over/aside]",
        "roll THING [to] WAY",
        *done_to(_PUSH),
        f"{_PUSH} THING [to] WAY",
        f"{_PUSH} against/in THING",
        f"{_PUSH} THING at/against/toward/towards TEXT",
    ),
    "pull": (
        *done_to(_PULL),
        f"{_PULL} THING loose/free",
        f"{_PULL} THING [to] WAY",
        f"{_PULL} THING to OTHER",
    ),
    "turn": (
        *done_to(_TURN),
        f"{_TURN} THING left/right/clockwise/anticlockwise/counterclockwise/round",
        "fiddle/play/tinker/mess/toy with THING",
        "turn THING inside/upside out/down",
        "manipulate/tweak THING",
    ),
    "touch": (
        *done_to("touch/feel/fondle/grope/handle/finger/poke/prod/jab/paw/flick"),
        "reach/feel/grope in/into/inside/for/through/to THING",
        "reach THING",
        f"{_PUT}/hold/run/dip/poke/wash/pass {_LIMB} {IN}/{ON}/over/along/through THING",
    ),
    "tip": ("knock over/down THING", "knock THING over/down"),
    "knock": (*done_to("knock/rap/tap/bang/drum"), "knock"),
    "ring": done_to("ring/ding/sound/toll"),
    "use": (
        "use/wield/operate/work/equip/employ/apply/ready/test/try THING",
        "use/apply/try THING on/with/in/to/at/against OTHER",
    ),
}
