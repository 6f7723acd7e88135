"""The gems, their qualities, and what each does in each kind of socket."""

from enum import StrEnum

from .bonuses import STEPS


class Setting(StrEnum):
    JEWELLERY = "amulet, helmet or ring"
    ARMOUR = "other armour"
    WEAPON = "weapon"


# In the order of the settings.
GEMS = {
    "diamond": ("experience_percent", "luck", "critical_damage_percent"),
    "emerald": ("healing_percent", "constitution", "experience"),
    "garnet": ("armour", "charisma", "attack"),
    "opal": ("health", "wisdom", "damage"),
    "pearl": ("health_on_kill", "intelligence", "attack_percent"),
    "ruby": ("health_percent", "strength", "critical_percent"),
    "sapphire": ("armour_percent", "dexterity", "damage_percent"),
    "topaz": ("mana_percent", "mana", "experience_percent"),
}
QUALITIES = (
    "Regular",
    *(
        f"{flawless}{cut}"
        for cut in "Square Star Radiant Princess Royal Empress Starforged Godforged".split()
        for flawless in ("", "Flawless ")
    ),
)


def gem_bonus(gem: str, quality: int, setting: Setting) -> tuple[str, int]:
    name = GEMS[gem][list(Setting).index(setting)]
    return name, STEPS[name] * (quality + 3) * 2 // 3
