"""A command, and whether a minute passes for it."""

from ..contract import Event, Outcome, Refused
from . import belongings, travel
from . import commands as do
from .creation import create
from .events import Deed
from .fights import blows, magic, potions
from .fights.monsters import is_helpless
from .fights.rounds import pass_time
from .npcs import services
from .npcs.stock import restock
from .state import DOWN, UP, Turn, Way, World
from .tables.bonuses import Stat
from .tables.items import HEALING, Kind


def apply(world: World, command: do.Command) -> list[Event]:
    if world.outcome is not None:
        raise Refused("The run is over.")
    if not world.created and not isinstance(command, do.Create | do.Resign):
        raise Refused("Create your character first.")
    turn = Turn(world)
    if not _at_once(turn, command):
        if is_helpless(turn.you) and world.room.monsters:
            turn.tell(Deed.AFFLICTED, "You are stunned, and lose the turn.")
            pass_time(turn)
        elif not _journey(turn, command):
            _act(turn, command)
            pass_time(turn)
    if turn.killer:
        travel.die(turn)
    if not world.room.monsters:
        world.order, world.target = (), None
    restock(world)
    return turn.events


def _at_once(turn: Turn, command: do.Command) -> bool:
    """Say whether it is one that takes no time."""
    match command:
        case do.Create():
            create(turn, command)
        case do.Heal():
            potions.drink_healing(turn, turn.you)
        case do.Quaff(id) if belongings.carried(turn.world, id, Kind.POTION).base == HEALING:
            potions.drink_healing(turn, turn.you)
        case do.Target(id):
            turn.world.target = blows.monster_named(turn.world, id).id
        case do.Look():
            travel.look(turn)
        case do.Assign(slot, spell, power):
            magic.assign(turn, slot, spell, power)
        case do.Resign():
            turn.tell(Deed.RESIGNED, "You hang up your sword.")
            turn.world.end(Outcome.RESIGNED, "Retired")
        case _:
            return False
    return True


def _journey(turn: Turn, command: do.Command) -> bool:
    """Say whether it is one that keeps its own time."""
    match command:
        case do.Move(way):
            travel.move(turn, Way(way))
        case do.Descend() | do.Ascend():
            travel.climb(turn, DOWN if isinstance(command, do.Descend) else UP)
        case do.Teleport(portal):
            travel.teleport(turn, portal)
        case do.Activate(puzzle):
            travel.activate(turn, puzzle)
        case do.Rest():
            travel.rest(turn)
        case _:
            return False
    return True


def _act(turn: Turn, command: do.Command) -> None:
    match command:
        case do.Wait():
            turn.tell(Deed.WAITED)
        case do.Attack(id):
            turn.world.target = blows.monster_named(turn.world, id).id
            blows.attack(turn, turn.you)
        case do.Quaff(id):
            potions.quaff(turn, belongings.carried(turn.world, id))
        case do.Cast(spell, power):
            magic.cast(turn, spell, power)
        case do.Read(id):
            magic.read(turn, id)
        case do.Identify():
            magic.identify(turn)
        case do.Open():
            travel.open_chest(turn)
        case do.Inscribe(id):
            belongings.inscribe(turn, id)
        case do.Get(id):
            belongings.get(turn, id)
        case do.Drop(id):
            belongings.drop(turn, id)
        case do.Equip():
            belongings.equip(turn, command)
        case do.Unequip(id):
            belongings.unequip(turn, id)
        case do.Socket(id, gem):
            belongings.socket(turn, id, gem)
        case do.Unsocket(id):
            belongings.unsocket(turn, id)
        case _:
            _deal(turn, command)


def _deal(turn: Turn, command: do.Command) -> None:
    match command:
        case do.Spend(stat, who):
            services.spend(turn, Stat(stat), who)
        case do.Release(who):
            services.release(turn, who)
        case do.Buy():
            services.buy(turn, command)
        case do.Sell():
            services.sell(turn, command)
        case do.Repair():
            services.repair(turn)
        case do.AddSocket(id):
            services.add_socket(turn, id)
        case do.Hire(who):
            services.hire(turn, who)
        case do.Stash(id):
            services.stash(turn, id)
        case do.Withdraw(id):
            services.withdraw(turn, id)
        case do.Restore():
            services.restore(turn)
        case do.Resurrect(who):
            services.resurrect(turn, who)
        case do.Salvage(id):
            services.salvage(turn, id)
        case do.Gamble(kind):
            services.gamble(turn, Kind(kind))
        case _:
            raise Refused("That is not a command of this game.")
