"""The commands and their usual keys. They hold only on the play screen."""

from ....storage.config import Bindings

_PLACES = ("first", "second", "third", "fourth")

# A button's label, what the command does, and its keys.
ACTIONS: dict[str, tuple[str, ...]] = {
    "go_north": ("north", "Go north. In a fight, going anywhere is fleeing", "w"),
    "go_south": ("south", "Go south", "s"),
    "go_west": ("west", "Go west", "a"),
    "go_east": ("east", "Go east", "d"),
    "stairs_down": ("down", "Go down the stairs, or walk to them", ">"),
    "stairs_up": ("up", "Go up the stairs, or walk to them", "<"),
    "roam": ("roam", "Take what lies here, and explore until there is something to decide", "r"),
    "walk_to": ("travel", "Walk to a room, by its letter", "T"),
    "attack": ("attack", "Attack the selected monster", "e"),
    "guard": ("guard", "Guard: take less, and shelter the party from a big deed", "q"),
    **{
        f"skill_{number}": (f"skill {number}", f"Use your class's {place} skill", key)
        for number, (place, key) in enumerate(zip(_PLACES, "7890", strict=True), 1)
    },
    "finish": ("finish", "Play out a fight that holds no risk", "F"),
    "select": ("target", "Select the next monster", "space"),
    "skip": ("skip", "Skip your turn", "tab", "."),
    "heal": ("heal", "Drink a healing potion, which takes no turn", "h"),
    "drink_mana": ("mana", "Drink a mana potion", "M"),
    "drink": ("potion", "Drink a potion from your inventory", "p"),
    "cast": ("cast", "Cast a spell from your spell book", "c"),
    "read": ("scroll", "Cast a spell from a scroll", "y"),
    "inscribe": ("inscribe", "Copy spell books into your own", "C"),
    "get_all": ("get all", "Get everything from the ground", "g"),
    "get_some": ("get", "Get chosen things from the ground", "G"),
    "open": ("open", "Open the chest", "o"),
    "use_feature": ("use", "Pray at a shrine, disarm a trap, or spring it on the monsters", "u"),
    "identify": ("identify", "Identify all that you carry, once an hour", "I"),
    "items": ("items", "Manage your inventory", "i"),
    "equipment": ("equip", "Manage your equipment and its gems", "E"),
    "equip_best": ("best", "Put the best gear and gems on the whole party", "b"),
    "mark_junk": ("junk", "Mark as junk all that nobody has a use for", "J"),
    "sell_junk": ("sell", "Sell all junk to an NPC in this room", "$"),
    "talk": ("NPC", "Deal with the NPCs in this room", "N"),
    "mercenaries": ("mercs", "Manage your mercenaries", "m"),
    "orders": ("orders", "Give your mercenaries their standing orders", "U"),
    "skills": ("skills", "Read about your skills", "K"),
    "points": ("points", "Spend stat points, in town", "P"),
    "sleep": ("rest", "Rest for eight hours, once an hour", "R"),
    "linger": ("wait", "Wait out a cooldown; in the dungeon, wanderers may come", "W"),
    "teleport": ("teleport", "Teleport to town, once an hour, and back; or take a portal", "t"),
    "puzzles": ("puzzles", "See your puzzle pieces, and activate a whole puzzle", "z"),
    "look": ("look", "Look around the room", "l"),
    "status": ("status", "Examine your character and your score", "x"),
    "effects": ("effects", "Show the active effects", "f"),
    "bestiary": ("bestiary", "Show the monsters that you have met", "B"),
    "switch": ("map", "Switch between the level's map and the monster", "v"),
    "output": ("log", "Read back through the output", "V"),
    "save_as": ("save", "Save under a name; not in hardcore", "S"),
    "load": ("load", "Load a save; not in hardcore", "L"),
    "settings": ("settings", "Change the settings", "O"),
    "about": ("about", "Show the seed and the credits", "A"),
    "suspend": ("exit", "Suspend the run and exit", "X"),
    "retire": ("resign", "End the run for good", "Q"),
    "commands": ("commands", "List every command as a button", "H"),
    "manual": ("help", "Show the help and the full spell list", "?"),
}
QUICK = {f"quick_{n}": (str(n), f"f{n}") for n in range(1, 7)}
SKILLS = tuple(action for action in ACTIONS if action.startswith("skill_"))
FLIGHTS = ("go_north", "go_south", "go_west", "go_east", "stairs_down", "stairs_up")

KEYS: Bindings = {**{action: entry[2:] for action, entry in ACTIONS.items()}, **QUICK}
COMPASS: Bindings = {"go_north": ("n",), "go_west": ("w",), "go_east": ("e",), "attack": ("a",)}
ARROWS = {"up": "go_north", "down": "go_south", "left": "go_west", "right": "go_east"}
