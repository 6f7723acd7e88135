"""The standing orders that a mercenary can be given."""

from enum import StrEnum


class Order(StrEnum):
    ASSIST = "assist"
    HUNT = "hunt"
    HINDER = "hinder"
    CAREFUL = "careful"


MEANINGS = {
    Order.ASSIST: "Attacks your target, as hard as they can.",
    Order.HUNT: "Goes for healers, summoners and casters first.",
    Order.HINDER: "Interrupts big deeds and healing, and otherwise makes only plain attacks.",
    Order.CAREFUL: "Guards when a third of their health is at stake, and heals early.",
}
