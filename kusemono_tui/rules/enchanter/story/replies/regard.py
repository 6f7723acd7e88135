"""What comes of what you can do to a thing without touching it."""

from ..kinds import Answers

ABSENT = "{It} [is|are] only spoken of here, and will never know."
# For those who can't attend to you.
UNHEEDING = {
    "dead": "{It} [is|are] past caring.",
    "asleep": "{It} [is|are] asleep, and [misses|miss] it.",
    "distant": "{It} [is|are] too far off to notice.",
}

REMOTE: Answers = {
    "smell": {
        "self": "Chalk, fright, and the last person to hire the robe.",
        "dead": "{It} [hasn't|haven't] been dead long enough to be interesting.",
        "distant": "You can't smell {it} from here.",
        "person": "{It} [has|have] been a long time from a bath.",
        "animal": "{It} [smells|smell] very much alive.",
        "fire": "Wax, soot and persistence.",
        "liquid": "{It} [smells|smell] cold.",
        "food": "{It} [smells|smell] of nothing much, which is the best that you could hope for.",
        "paper": "{It} [smells|smell] of libraries, and you feel briefly that an essay is due.",
        "cloth": "{It} [smells|smell] of other people.",
        "metal": "{It} [smells|smell] like a nosebleed.",
        "wood plant": "{It} [smells|smell] faintly of mushrooms.",
        "": "{It} [smells|smell] of having been underground.",
    },
    "listen": {
        "self": "Your heart is going like a mill.",
        "asleep": "{It} [is|are] breathing slowly, and you hope that it goes on.",
        "dead": "{It} [has|have] said all that {they} had to say.",
        "distant": "You can make out nothing new from {it}, at this distance.",
        "alive": "{It} might say more if you were to TALK TO {them}.",
        "liquid": "{It} [goes|go] on and on, like a lecturer.",
        "hole": "{It} [is|are] listening back.",
        "": "{It} [has|have] nothing to add.",
    },
    "count": {
        "self": "One, and you would like to keep it above none.",
        "plural": "You count {it} twice, and get two answers.",
        "mass liquid airy earth": "You can't tell where one bit of {it} stops and the next begins.",
        "": "One. Arithmetic was your best subject.",
    },
    "measure": {
        "small portable": "You make {it} about so big, and about as heavy as that.",
        "": "You have no rule and no scales, but you make {it} about the size {they} [looks|look].",
    },
    "compare": {"": "You look from {it} to {other}, and could tell them apart in an examination."},
    "photograph": {"": "You have no way to take a likeness. You will have to remember {it}."},
    "point": {"": "You point at {it}. It is rude, and changes nothing."},
    "follow": {
        "self": "You go round in a small circle.",
        "alive": "{It} [is|are] right here, and you have caught up.",
        "": "{It} [isn't|aren't] going anywhere.",
    },
    "stop": {
        "self": "You stop. It is one of your strengths.",
        "": "You hold up a hand to {it}, with authority. It goes unnoticed.",
    },
    "wake": {
        "dead": "It would take more than a shake to wake {it}.",
        "asleep": "You have gone to some trouble to have {it} asleep.",
        "alive": "{It} [is|are] as awake as {they} [is|are] going to get.",
        "": "{It} [isn't|aren't] asleep, only inanimate.",
    },
    "shoot": {"": "You have nothing to {verb} {it} with. Battle magic had a fitness test."},
    "change": {
        "clothes": "You brought nothing to change into.",
        "self": "You have been meaning to.",
        "": "You failed Transformation. {It} will have to stay as {they} [is|are].",
    },
    "doubt": {"": "You doubt {it} as hard as you can. Without a spell, it is only philosophy."},
    "buy": {
        "held worn": "{It} [is|are] as much yours as {they} [is|are] going to be.",
        "alive self": "{It} [isn't|aren't] for sale, at any rate not to you.",
        "": "You couldn't afford {it}. The Council pays in arrears, to survivors.",
    },
    "sell": {
        "held": "There is no market for {it} down here. You could GIVE {them} to someone.",
        "self": "The Council got there first.",
        "": "{It} [isn't|aren't] yours to sell.",
    },
    "ignore": {
        "self": "Everyone else manages it.",
        "alive": "You ignore {it}, pointedly. {They} [is|are] better at it.",
        "": "You put {it} out of your mind, where there is plenty of room.",
    },
    "love": {
        "self": "You are fond, but you can see the faults.",
        "person": "{It} [has|have] given you no encouragement, and you have no prospects.",
        "animal": "You do feel something for {it}, but it would never work.",
        "": "It has been a lonely day, but you and {it} have too little in common.",
    },
    "mimic": {
        "self": "It is a fair likeness, but lacks conviction.",
        "alive": "You do your impression of {it}. It is the one that you do for everybody.",
        "": "You keep very still, and think like {it}. It is restful.",
    },
    "shout": {"": "You shout at {it}, and only the echo takes it up."},
    "sing": {"": "You give {it} the college song. A little grit falls from the roof."},
    "dance": {
        "alive": "{It} [is|are] sitting this one out.",
        "": "You do a few steps for {it}, and are glad that {they} can't tell anyone.",
    },
    "cry": {"": "You shed a tear over {it}. The place was damp enough."},
    "spit": {"": "Your mouth is too dry, which is lucky for {it}."},
}

SOCIAL: Answers = {
    "thank": {
        "self": "Somebody has to.",
        "alive": "{It} [takes|take] it in the spirit in which it is meant.",
        "": "{It} [has|have] never been thanked before, and [doesn't|don't] know what to say.",
    },
    "sorry": {
        "alive": "{It} [lets|let] it pass.",
        "": "You apologise to {it}. You were well brought up.",
    },
    "assist": {
        "self": "HINT is the nearest thing.",
        "person": "You are thanked, and asked to stand a bit further back.",
        "animal": "{It} [is|are] managing better than you are.",
        "": "{It} [is|are] beyond any help of yours.",
    },
    "comfort": {
        "self": "You tell yourself that it will be all right. You have never been a good liar.",
        "alive": "You say something kind. {It} [seems|seem] to think that you need it more.",
        "": "{It} [is|are] bearing up.",
    },
    "plead": {
        "alive": "{It} [waits|wait] to hear what for. You could ASK {them} FOR something.",
        "": "{It} [is|are] unmoved.",
    },
    "insult": {
        "self": "Your tutor put it better.",
        "person": "{It} [has|have] been called worse, by people with better degrees.",
        "animal": "{It} [rises|rise] above it.",
        "": "You tell {it} a few home truths. {They} [takes|take] it well.",
    },
    "threaten": {
        "self": "You are frightened enough.",
        "alive": "You draw yourself up. {It} [waits|wait] for the rest of you.",
        "": "{It} [stands|stand] {their} ground.",
    },
    "distract": {
        "self": "It doesn't take much.",
        "alive": '"Look behind you," you say. {It} [has|have] heard that one.',
        "": "{It} [wasn't|weren't] paying attention in the first place.",
    },
    "pay": {
        "alive": "You have no money for {it}. The Council pays in arrears, to survivors.",
        "": "You owe {it} nothing, which is what you have.",
    },
    "feed": {
        "self": "You are too nervous to eat.",
        "alive": "You would have to say what: GIVE something TO {it}.",
        "": "{It} [doesn't|don't] eat, so far as you know.",
    },
    "lead": {
        "alive": "You could ask {it} to follow you.",
        "": "{It} [is|are] not a natural follower.",
    },
    "farewell": {
        "alive": "You and {it} part on good terms, without either of you going anywhere.",
        "": "You take leave of {it}, and possibly of your senses.",
    },
    "wave-at": {
        "person": "{It} [lifts|lift] a finger, which you decide to take as a wave.",
        "": "{It} [doesn't|don't] wave back, you are glad to see.",
    },
    "bow": {
        "alive": "You bow. {It} [thinks|think] that you have dropped something.",
        "": "You pay your respects to {it}. They are all that you can pay.",
    },
    "handshake": {
        "person": "{It} [shakes|shake] your hand, as one does with the bereaved.",
        "": "{It} [has|have] no hand to give you.",
    },
    "nod": {"": "You nod at {it}, as one professional to another."},
    "smile": {
        "alive": "{It} [wonders|wonder] what you are after.",
        "": "Your charm is wasted on {it}, and you hadn't much.",
    },
    "frown": {"": "You give {it} a hard look. {They} [has|have] had harder."},
    "laugh": {
        "alive": "{It} [doesn't|don't] see the joke, unless it is you.",
        "": "You laugh at {it}. It comes out rather high.",
    },
    "sigh": {"": "You let {it} know how you feel. It is a weight off nobody's mind."},
    "shrug": {"": "You convey to {it} that it is all one to you."},
    "clap": {"": "You give {it} a round of applause. There is no encore."},
    "growl": {
        "animal": "{It} [winces|wince] at your accent. There is a spell for this.",
        "": "You {verb} {it}, and at once wish that you hadn't.",
    },
}
