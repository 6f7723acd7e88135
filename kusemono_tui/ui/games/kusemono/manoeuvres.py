"""Several commands for one key, with no pause between them: a plan, or a dash to a stair."""

from ....rules.journeys.routine import Halt
from ....rules.kusemono.aids.foresight import Plan, dash_to_stair, spoilers
from ....rules.kusemono.aids.memory import Memory
from ....rules.kusemono.aids.routine import subject
from ....rules.kusemono.commands import Command
from ...screens.grid.autopilot import Autopilot


async def follow(autopilot: Autopilot[Command], memory: Memory, plan: Plan) -> None:
    """A step may show an ant that spoils the forecast. The turn is then yours again."""
    start = memory.view
    for command in plan.commands:
        view = memory.view
        is_under_way = view.ticks == start.ticks and view.you.at != start.you.at
        if is_under_way and (ants := spoilers(plan, view)):
            reason = (
                f"{subject(memory, ants)} changes the forecast, so you break off the "
                "plan. You are still running, with the turn in hand."
            )
            autopilot.on_halt(Halt(reason, ants))
            return
        if not await autopilot.act(command):
            return


async def dash(autopilot: Autopilot[Command], memory: Memory) -> bool:
    """To the stair that travel has stopped short of, and through. Say whether there is one."""
    view, stair = memory.view, memory.destination
    commands = dash_to_stair(view, stair) if stair and not view.stair_at(view.you.at) else ()
    for command in commands:
        if not await autopilot.act(command):
            break
    return bool(commands)
