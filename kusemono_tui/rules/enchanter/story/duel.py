"""The last fight, round by round."""

from collections.abc import Mapping
from typing import NamedTuple

from .kinds import Text


class Round(NamedTuple):
    attack: str
    warning: str  # your second chance
    end: str
    answers: Mapping[tuple[str, str], str]  # by spell and target, with "" for any target


DUEL = {
    "dark": Round(
        "He snaps his fingers, and every enchantment on you goes out, your light last of all. In "
        "the blackness, slippers begin to circle.",
        "The slippers are very close now. If only you could see.",
        "Something small and sharp is put between your ribs, and then you are fried.",
        {
            ("light", ""): (
                "Light fills the study. The Warlock is a foot away with a paperknife, and looks "
                "embarrassed."
            )
        },
    ),
    "fire": Round(
        '"Very well." He opens a drawer and takes out a handful of hellfire, as evil a thing '
        "as you ever saw. He draws back his arm.",
        "He is taking aim. You have nothing between you and it.",
        "The hellfire arrives. You are fried.",
        {
            ("protection", "me"): (
                "The hellfire breaks over your Protection, and sets light to the curtains."
            ),
            ("resurrect", "me"): (
                'The hellfire kills you. You get up again. "Do you do anything else?" says the '
                "Warlock."
            ),
        },
    ),
    "hound": Round(
        '"Biscuit," says the Warlock, "kill." What you took for a sofa gets up. It is not '
        "evil, only obedient, and no ward was ever made against that.",
        "The hound puts its paws on your shoulders, and chooses a place to start.",
        "The hound holds you still, and the Warlock fries you.",
        {
            ("sleep", "hound"): (
                "The hound turns round three times and lies down on the Warlock's feet."
            ),
            ("charm", "hound"): (
                "The hound discovers that you are its favourite person, and lies down to be "
                "admired."
            ),
            ("talk", ""): (
                "You ask, in Dog, who is a good boy. Nobody has ever put it to him before, and he "
                "lies down to think it through."
            ),
            ("fly", "me"): (
                "You go up like a cork. The hound, who is not allowed on the furniture, lies down "
                "to wait."
            ),
            ("loaf", "hound"): "The hound lies down with the loaf. It should last him the winter.",
        },
    ),
    "curse": Round(
        "The Warlock rubs his eyes, sighs, and begins the Long Curse. He is going like an "
        "auctioneer. As things stand, you will never get a word in before the end.",
        "He has reached the last verse, and hasn't so much as paused for breath.",
        "The curse ends. So do you, fried.",
        {
            ("haste", "me"): (
                "The world thickens. The Warlock's voice drops to a groan, with whole seconds "
                "between the syllables."
            ),
            ("sleep", "warlock"): (
                "He is far too great a wizard to fall asleep. But he is very tired, and one "
                "syllable from the end he is taken by an enormous yawn."
            ),
        },
    ),
    "opening": Round(
        "His mouth is open, both his hands are busy, and he has nothing left in the drawer.",
        "The last syllable is on its way.",
        "The last syllable lands. You are fried, slowly.",
        {("banish", "warlock"): ""},
    ),
}
_GATE = "You say it. A gate opens behind the Warlock, on a place with no furniture. He has time to "
ENDING: tuple[Text, ...] = (
    {
        "register": (
            f'{_GATE}look at you properly, and to say, "Ah. A First. I never had a chance." Then '
            "there is only a pair of slippers."
        ),
        "": (
            f'{_GATE}look at you properly, for the first time, and to say, "Lower second?" Then '
            "there is only a pair of slippers."
        ),
    },
    "The shadows go back to their corners. Passages clear their throats, candles remember "
    "themselves, and on the lawn several hundred rabbits are sick and feel better. Far off, a "
    "cart is being turned round.",
    "The Council arrives as soon as it is safe, and makes you a full Enchanter on the spot. "
    "There is a small fee.",
)
