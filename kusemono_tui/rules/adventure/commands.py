"""What the player can do. As JSON, these are the agent's commands.

An item, a monster and a member of the party each go by an id. Yours is 0.
"""

from msgspec import field

from ..contract import Tagged
from .party import YOU
from .state import Trade, Way
from .tables.bonuses import Stat
from .tables.items import Kind, Mark
from .tables.orders import Order
from .tables.origins import Profession, Race
from .tables.shrines import Boon


class Create(Tagged, frozen=True, tag="create"):
    """Your character. It is the first command of a seeded run."""

    race: Race
    profession: Profession
    raises: dict[Stat, int] = field(default_factory=dict)  # how many times each stat is raised
    hardcore: bool = False


class Move(Tagged, frozen=True, tag="move"):
    """In a fight, this flees. A locked door takes a key."""

    dir: Way


class Descend(Tagged, frozen=True, tag="descend"):
    pass


class Ascend(Tagged, frozen=True, tag="ascend"):
    pass


class Teleport(Tagged, frozen=True, tag="teleport"):
    """To town and back, or out of a lair."""

    portal: bool = False  # take this room's portal instead


class Wait(Tagged, frozen=True, tag="wait"):
    pass


class Linger(Tagged, frozen=True, tag="linger"):
    """Wait until a cooldown is over, or until wanderers find you."""

    cooldown: str = "town"


class Look(Tagged, frozen=True, tag="look"):
    pass


class Rest(Tagged, frozen=True, tag="rest"):
    pass


class Target(Tagged, frozen=True, tag="target"):
    monster: int


class Attack(Tagged, frozen=True, tag="attack"):
    monster: int | None = None  # or else your target


class Guard(Tagged, frozen=True, tag="guard"):
    pass


class Use(Tagged, frozen=True, tag="use"):
    """One of your class's skills."""

    skill: str


class Spring(Tagged, frozen=True, tag="spring"):
    """The room's trap, on the monsters."""


class Disarm(Tagged, frozen=True, tag="disarm"):
    pass


class Pray(Tagged, frozen=True, tag="pray"):
    boon: Boon


class Instruct(Tagged, frozen=True, tag="instruct"):
    who: int
    order: Order


class Heal(Tagged, frozen=True, tag="heal"):
    """Drink a healing potion, which takes no time."""


class Quaff(Tagged, frozen=True, tag="quaff"):
    item: int


class Cast(Tagged, frozen=True, tag="cast"):
    spell: str
    power: int = 1


class Assign(Tagged, frozen=True, tag="assign"):
    """Set a quick cast, numbered from 1."""

    slot: int
    spell: str
    power: int = 1


class Read(Tagged, frozen=True, tag="read"):
    item: int


class Inscribe(Tagged, frozen=True, tag="inscribe"):
    item: int | None = None  # or else every new book


class Identify(Tagged, frozen=True, tag="identify"):
    pass


class Open(Tagged, frozen=True, tag="open"):
    pass


class Get(Tagged, frozen=True, tag="get"):
    item: int | None = None  # or else everything


class Drop(Tagged, frozen=True, tag="drop"):
    item: int


class Equip(Tagged, frozen=True, tag="equip"):
    item: int
    who: int = YOU
    instead_of: int | None = None  # which ring


class Unequip(Tagged, frozen=True, tag="unequip"):
    item: int


class EquipBest(Tagged, frozen=True, tag="equip_best"):
    """For the whole party, gems included. It identifies first, if it can."""


class SetMark(Tagged, frozen=True, tag="mark"):
    item: int
    mark: Mark | None = None


class MarkJunk(Tagged, frozen=True, tag="mark_junk"):
    """All that nobody in the party has a use for."""


class SellJunk(Tagged, frozen=True, tag="sell_junk"):
    npc: Trade | None = None  # or else anyone here who buys


class SalvageJunk(Tagged, frozen=True, tag="salvage_junk"):
    pass


class Reforge(Tagged, frozen=True, tag="reforge"):
    """Have a blacksmith make a named item fit for your depth."""

    item: int


class Socket(Tagged, frozen=True, tag="socket"):
    item: int
    gem: int


class Unsocket(Tagged, frozen=True, tag="unsocket"):
    """Take all of its gems out."""

    item: int


class Spend(Tagged, frozen=True, tag="spend"):
    stat: Stat
    who: int = YOU


class Train(Tagged, frozen=True, tag="train"):
    """Spend stat points as the class would."""

    who: int | None = None  # or else every mercenary


class Activate(Tagged, frozen=True, tag="activate"):
    puzzle: str


class Release(Tagged, frozen=True, tag="release"):
    who: int


class Buy(Tagged, frozen=True, tag="buy"):
    npc: Trade
    item: int
    count: int = 1


class Sell(Tagged, frozen=True, tag="sell"):
    npc: Trade
    item: int
    count: int = 1


class Repair(Tagged, frozen=True, tag="repair"):
    pass


class AddSocket(Tagged, frozen=True, tag="add_socket"):
    item: int


class Hire(Tagged, frozen=True, tag="hire"):
    who: int


class Stash(Tagged, frozen=True, tag="stash"):
    item: int


class Withdraw(Tagged, frozen=True, tag="withdraw"):
    item: int


class Restore(Tagged, frozen=True, tag="restore"):
    pass


class Resurrect(Tagged, frozen=True, tag="resurrect"):
    who: int


class Salvage(Tagged, frozen=True, tag="salvage"):
    """Have a wizard turn gear into shards."""

    item: int


class Gamble(Tagged, frozen=True, tag="gamble"):
    kind: Kind


class Save(Tagged, frozen=True, tag="save"):
    name: str


class Load(Tagged, frozen=True, tag="load"):
    name: str


class Resign(Tagged, frozen=True, tag="resign"):
    pass


Command = (
    Create
    | Move
    | Descend
    | Ascend
    | Teleport
    | Wait
    | Look
    | Rest
    | Target
    | Attack
    | Heal
    | Quaff
    | Cast
    | Assign
    | Read
    | Inscribe
    | Identify
    | Open
    | Get
    | Drop
    | Equip
    | Unequip
    | Socket
    | Unsocket
    | Spend
    | Activate
    | Release
    | Buy
    | Sell
    | Repair
    | AddSocket
    | Hire
    | Stash
    | Withdraw
    | Restore
    | Resurrect
    | Salvage
    | Gamble
    | Save
    | Load
    | Resign
    | Linger
    | Guard
    | Use
    | Spring
    | Disarm
    | Pray
    | Instruct
    | EquipBest
    | SetMark
    | MarkJunk
    | SellJunk
    | SalvageJunk
    | Reforge
    | Train
)
