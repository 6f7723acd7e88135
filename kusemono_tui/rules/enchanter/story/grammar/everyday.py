"""What players try on the off chance. story/replies has an answer for each."""

from .forms import IN, ON, UNDER, WITH, Lines, done_to

_POUR = "pour/spill/sprinkle/drip/splash/spray/squirt"
_WRITE = "write/scribble/sign/inscribe/engrave/scrawl/doodle/print/mark/note"
_BURN = "burn/ignite/light/kindle/torch/stoke/incinerate/scorch/relight"
_COVER = "cover/wrap/bandage/blindfold/gag/shroud/drape/dress"

EVERYDAY: Lines = {
    "smell": ("smell/sniff/inhale", "smell/sniff/inhale [at] THING"),
    "listen": ("listen/hear/eavesdrop/hark", "listen/hear/eavesdrop [to/at/on/in/for] THING"),
    "taste": ("taste/lick/suck/sample/nibble [on/at] THING",),
    "eat": ("eat/bite/chew/devour/munch/gnaw/consume/gobble/peck [on/at/up/into] THING",),
    "drink": ("drink/sip/swallow/quaff/gulp/slurp/chug [from/up/down] THING",),
    "count": ("count THING", "count", "count to TEXT"),
    "measure": done_to("measure/weigh"),
    "compare": ("compare/match THING to/with/and OTHER",),
    "photograph": (
        *done_to("photograph/photo/film/record/sketch/trace"),
        "take photo/photograph/picture of THING",
    ),
    "pet": done_to("pet/pat/stroke/caress/groom/comb/massage"),
    "tickle": done_to("tickle"),
    "scratch": done_to("scratch/scrape/chisel/sand/file/shave"),
    "rub": done_to("rub/polish/shine/buff/wax/smear"),
    "clean": done_to("clean/wash/wipe/dust/scrub/sweep/brush/mop/rinse/scour/tidy/vacuum/dry/rake"),
    "squeeze": done_to("squeeze/squash/squish/pinch/wring/compress/crumple/knead/milk"),
    "shake": done_to("shake/rattle/jiggle/wiggle/waggle/rock/jostle/stir/mix/shuffle/wag"),
    "tip": (*done_to("tip/tilt/topple/overturn/upend/upset"),),
    "lift": done_to("lift/raise/hoist/elevate/heft"),
    "lower": done_to("lower"),
    "swing": (*done_to("swing/dangle/sway"), "swing/hang/dangle from THING"),
    "stamp": (
        *done_to("stamp/stomp/trample/tread"),
        "stamp/stomp [foot/feet]",
    ),
    "bend": done_to("bend/flex/stretch/warp"),
    "fold": (*done_to("fold/crease"), "fold THING in half/two", "roll up THING", "roll THING up"),
    "unfold": done_to("unfold/spread/flatten/smooth/iron"),
    "tear": (
        *done_to("tear/rip/shred"),
        "tear/rip open THING",
        "tear/rip/shred THING in/into/to half/two/pieces/bits/shreds",
        "tear/rip THING from OTHER",
    ),
    "peel": done_to("peel/skin/strip"),
    "cover": (*done_to(_COVER), f"{_COVER} THING in/around/round OTHER"),
    "fill": (
        "fill/refill/load/reload/stuff [up] THING",
        f"fill/refill [up] THING {WITH}/from/at/in OTHER",
    ),
    "empty": (
        "empty/drain/unload/unpack/flush [out] THING",
        "empty/tip/pour/dump THING out",
        f"empty/unload [out] THING to/{IN}/{ON}/over OTHER",
    ),
    "pour": ("pour/spill [out] THING", f"{_POUR} THING {IN}/{ON}/over/at/down/from OTHER"),
    "wet": (
        *done_to("wet/water/splash/spray/squirt/sprinkle/soak/drench/moisten/hose"),
        "splash [about/around]",
    ),
    "dip": ("dip/dunk/immerse/sink THING", f"dip/dunk/immerse/soak/wash THING {IN} OTHER"),
    "dig": (
        "dig/excavate/tunnel/burrow/mine/shovel [down/hole]",
        *done_to("dig/excavate/shovel/unearth/mine"),
        f"dig/tunnel/burrow [hole] {IN}/through/under THING",
        f"dig [hole] {IN}/through THING {WITH} OTHER",
        f"dig [hole] {WITH} OTHER",
    ),
    "bury": ("bury/plant/sow/inter THING", f"bury/plant/sow THING {IN}/{UNDER}/{WITH} OTHER"),
    "blow": (
        "blow/extinguish/snuff/douse/quench/fan [out/on/at/into] THING",
        "blow/snuff/put THING out",
        "put out THING",
    ),
    "burn": (
        *done_to(_BURN),
        f"{_BURN} THING in/from OTHER",
        "set fire/light to THING",
        "set THING [on] fire/alight/ablaze",
        "smoke THING",
    ),
    "heat": (
        *done_to("melt/heat/warm/cook/boil/bake/fry/roast/toast/thaw"),
        "melt/heat/warm/cook/boil/bake/fry/roast/toast THING in/over/at OTHER",
    ),
    "cool": done_to("cool/freeze/chill"),
    "shoot": (
        *done_to("shoot/fire/zap/blast/bomb/detonate/explode"),
        "shoot/fire OTHER at THING",
        "blow up THING",
        "blow THING up",
    ),
    "fish": ("fish/angle/hunt", "fish/angle in/for TEXT", "go fishing"),
    "inflate": done_to("inflate/deflate/pump"),
    "oil": done_to("oil/grease/lubricate"),
    "sharpen": done_to("sharpen/hone/whet"),
    "repair": done_to("repair/fix/mend/patch/sew/stitch/rebuild/reassemble/assemble"),
    "heal": (*done_to("heal/cure/treat/nurse/tend/resuscitate"), "heal"),
    "paint": done_to("paint/colour/color/dye/decorate/deface/stain"),
    "write-on": (
        f"{_WRITE} [{ON}/in] THING",
        f"{_WRITE} [{ON}/in] THING {WITH} OTHER",
        f"{_WRITE}/carve/draw/scratch TEXT {ON}/in/into THING",
    ),
    "change": (
        *done_to("change/alter/transform/transmute/convert/modify/enlarge/shrink/grow/enchant"),
        "change/turn/transform/convert THING into TEXT",
    ),
    "make": ("make/build/create/construct/craft/forge/brew/conjure TEXT",),
    "play": ("play/strum/juggle/perform [on] THING", "play/juggle/perform/act/pretend"),
    "stop": done_to("stop/jam/halt/block/silence/slow"),
    "prop": (
        "prop [up/open] THING",
        "prop/hold/keep THING open",
        f"prop [up/open] THING {WITH} OTHER",
        f"prop/hold/keep THING open/up {WITH} OTHER",
    ),
    "type": ("type/phone/telephone/email/google/login/logout/text [on] TEXT", "login/logout"),
    "dodge": (
        "dodge/duck/crouch/parry/evade/cower/flinch/sidestep/block/defend/brace [down]",
        "dodge/duck/parry/evade/sidestep/deflect/resist TEXT",
    ),
    "breathe": (
        "breathe/exhale/gasp/pant/blow [in/out]",
        "take/hold [deep] breath",
        "breathe TEXT",
    ),
    "blink": ("blink/squint", "close/shut/open/cover/rub eyes"),
    "cough": ("cough/sneeze/hiccup/burp/belch/sniffle/snore", "clear throat"),
    "relieve": (
        "pee/piss/urinate/fart/poo/poop/vomit/puke",
        "pee/piss/urinate/vomit on/in/into TEXT",
        "throw up",
    ),
    "stretch": ("stretch/exercise/flex/practise/practice/relax/unwind",),
    "panic": ("panic/faint/swoon/shiver/tremble/shudder/worry/fret/fear",),
    "groom": ("wash/shower/shave/dress/preen", "get dressed", "take bath/shower"),
    "think": (
        "think/ponder/remember/concentrate/meditate/reflect/contemplate/focus/wonder/recall/hmm",
        "think/ponder/remember/consider/contemplate/recall/imagine/meditate [about/of/on] TEXT",
    ),
    "wish": ("wish/hope", "wish/hope [for] TEXT", "make wish"),
    "doubt": ("disbelieve/doubt", "disbelieve/doubt/deny [in] THING"),
    "die": ("die/suicide/perish", "commit suicide", "play dead"),
    "win": ("win/cheat/walkthrough/solve", "win/finish/solve game/puzzle"),
    "curse": (
        "damn/shit/fuck/curse/swear/hell/sod/crap/bugger/bollocks/blaspheme",
        "damn/shit/fuck/curse/sod/bugger TEXT",
    ),
    "tut": (
        "bother/curses/darn/drat/blast/dang/rats/heck/argh/ugh/ouch/oh",
        "bother/curses/darn/drat/dang/oh TEXT",
        "blast it",
    ),
    "xyzzy": ("xyzzy/plugh/plover/abracadabra/alakazam/shazam", "open sesame", "hocus pocus"),
    "frotz": (
        "frotz/gnusto/rezrov/nitfol/blorb/zifmia/izyuk/vaxum/exex/ozmoo/kulcad/guncho/krebf/cleesh",
        "frotz/gnusto/rezrov/nitfol/blorb/zifmia/izyuk/vaxum/exex/ozmoo/kulcad/guncho/krebf TEXT",
    ),
}
