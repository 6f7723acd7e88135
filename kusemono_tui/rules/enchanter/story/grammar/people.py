"""Talking to people, and at them."""

from .forms import WITH, Lines, done_to, gesture, noise

_GIVE = "give/offer/hand/feed/return/pay/pass/lend/donate/deliver/grant"
_SHOW = "show/display/present/flash/reveal"
_TALK = "talk/speak/chat/converse/parley/negotiate/reason/gossip/communicate"
_ASK = "ask/question/tell/query/interrogate/quiz/inform/warn/remind"
_SAY = "say/speak/utter/answer/whisper/reply/respond/mutter/mumble/murmur/state/mention"
_SHOUT = "shout/yell/scream/call/holler/bellow/shriek/yodel"

PEOPLE: Lines = {
    "give": (
        f"{_GIVE} THING [back/over] to OTHER",
        f"{_GIVE} over/back THING to OTHER",
        f"{_GIVE} OTHER THING",
        f"bribe/feed/pay/tempt/lure/distract/present/reward OTHER {WITH} THING",
        "share/trade/swap/exchange THING with OTHER",
        "offer/give/trade/swap/exchange THING for TEXT",
        "offer/give/trade/swap/exchange THING to/with OTHER for TEXT",
    ),
    "show": (f"{_SHOW} THING to/at OTHER", f"{_SHOW} OTHER THING", "read THING to OTHER"),
    "pay": ("pay/bribe/hire/recruit/reward [off] THING", "pay"),
    "feed": ("feed THING",),
    "buy": (
        "buy/purchase/rent/order THING",
        "buy/purchase THING from/with OTHER",
        "pay/bid/haggle for THING",
        "haggle/bargain/barter/trade/deal with THING",
        "shop/haggle/bid/bet/gamble",
    ),
    "sell": ("sell/pawn/trade/swap/exchange THING", "sell THING to/for OTHER"),
    "talk": (
        f"{_TALK} [to/with] THING",
        f"{_TALK}",
        "greet/hello/hi/hey/hail/address/meet/contact THING",
        "say hello/hi to THING",
        "hello/hi/hey/greetings/howdy",
        "good morning/evening/afternoon/day",
        "say hello/hi",
        "introduce myself/me/self [to] THING",
    ),
    "ask": (
        f"{_ASK} THING about TEXT",
        f"{_TALK} to/with THING about TEXT",
        "ask/question/tell THING TEXT",
        f"ask/tell/inquire/enquire/{_TALK} [me] about TEXT",
        "ask/question/interrogate/quiz THING",
        "discuss/explain/mention TEXT with/to THING",
        f"{_SAY}/shout/yell TEXT to/at THING",
        "discuss/explain TEXT",
    ),
    "beg": (
        "ask/beg THING for TEXT",
        "give me TEXT",
        "ask/beg for TEXT",
        "request/demand TEXT from THING",
        "plead with THING for TEXT",
    ),
    "plead": ("beg/plead/appeal", "beg/plead/appeal/persuade/convince [with/to] THING"),
    "thank": (
        "thank/thanks/praise/compliment/flatter/congratulate THING",
        "say thanks to THING",
    ),
    "assist": (
        "help/assist/aid/rescue/free/liberate THING",
        "help/assist THING with/to TEXT",
    ),
    "comfort": (
        "comfort/calm/soothe/console/reassure/placate/forgive/pity/encourage/bless THING",
        "good/nice THING",
        "be kind/nice to THING",
    ),
    "insult": (
        "insult/mock/taunt/tease/ridicule/scold/accuse/criticise/criticize/annoy/provoke THING",
        "argue/quarrel/disagree/complain with/to/about THING",
        "swear/jeer/sneer/curse at THING",
    ),
    "threaten": (
        *done_to("threaten/scare/frighten/intimidate/startle/shoo/challenge/arrest/blackmail"),
        "boo",
    ),
    "distract": done_to("distract/trick/fool/confuse/lure/tempt/hypnotise/hypnotize/tame"),
    "ignore": ("ignore/snub/disregard/avoid/forget/shun/refuse [about] THING",),
    "love": (
        "love/adore/like/marry/woo/seduce/court/date THING",
        "flirt/propose/sleep with/to THING",
    ),
    "kiss": ("kiss/hug/embrace/cuddle/nuzzle/snuggle/smooch THING",),
    "mimic": ("mimic/imitate/impersonate/mime/be/become/possess THING",),
    "lead": ("lead/guide/escort/beckon [to] THING",),
    "wake": (
        "wake/awake/awaken [up]",
        "wake/awake/awaken/rouse/disturb [up] THING",
        "wake/awake/awaken/rouse THING up",
    ),
    "farewell": (
        "say goodbye/bye/farewell",
        "say goodbye/bye/farewell to THING",
        "goodbye/bye/farewell THING",
        "wave goodbye",
        "wave goodbye/bye to/at THING",
        "farewell",
    ),
    "sorry": (
        "sorry/apologise/apologize/thanks/pardon",
        "thank you",
        "excuse/pardon me",
        "apologise/apologize/sorry [to] THING",
    ),
    "sailor": ("hello/hi sailor", "say hello sailor"),
    "say": (f"{_SAY} TEXT",),
    "shout": (
        _SHOUT,
        f"{_SHOUT} [out] at/to/for/into/down THING",
        f"{_SHOUT} TEXT",
        "cry out/for TEXT",
    ),
    "point": (
        "point/aim/gesture [at/to/out] THING",
        "point/aim OTHER at/to/towards THING",
        "point [to] WAY",
    ),
    "wave": (
        "wave/signal/gesture",
        "wave/brandish/flourish/flap THING [around/about]",
        "wave/brandish THING at/to/over OTHER",
    ),
    "wave-at": ("wave/signal at/to THING",),
    "bow": (*gesture("bow/curtsy/curtsey/salute"), "tip/doff/raise hat to/at THING"),
    "handshake": ("shake hands/hand with THING", "shake THING hand"),
    "nod": gesture("nod/agree"),
    "smile": gesture("smile/grin/beam/wink/smirk"),
    "frown": gesture("frown/glare/scowl/pout/grimace/glower"),
    "laugh": gesture("laugh/giggle/chuckle/cackle/snigger/gloat/joke/lol"),
    "cry": gesture("cry/weep/sob/wail/mourn/whimper/despair"),
    "sigh": gesture("sigh/groan/moan/grumble/whine/complain/sulk/mope/brood/grunt"),
    "shrug": gesture("shrug"),
    "clap": (*gesture("clap/applaud/cheer/celebrate"), "snap/click fingers"),
    "spit": gesture("spit/drool/dribble"),
    "growl": noise(
        "growl/bark/meow/miaow/mew/purr/hiss/roar/howl/squawk/squeak/squeal/moo/baa/bleat/oink/"
        "quack/caw/chirp/tweet/honk/hoot/neigh/snarl/woof/cluck/croak/buzz/snort"
    ),
    "sing": (
        "sing/hum/whistle/chant/croon",
        "sing/hum/whistle/croon to/at/with/for THING",
        "serenade THING",
        "sing/hum/whistle/croon TEXT",
    ),
    "dance": gesture("dance/waltz/tango/jig/pirouette/prance/caper"),
    "pray": ("pray/worship/repent/confess", "pray/worship/confess [to/at/for] TEXT"),
}
