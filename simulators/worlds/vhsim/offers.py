"""What a click on something does, or why it cannot."""

from collections.abc import Iterable

import msgspec

from simulators.core.world import Command, Json
from simulators.worlds.vhsim.names import at
from simulators.worlds.vhsim.rules import PUT, actions_on, objection
from simulators.worlds.vhsim.state import State
from simulators.worlds.vhsim.wording import verb_words

_APPROACHES = ("look_at", "go_to")


def offers(state: State, ids: Iterable[str]) -> tuple[dict[str, list[Json]], dict[str, Json]]:
    """The actions on each, and for some the obvious one that is refused, with the reason."""
    actions, refusals = {}, {}
    for id in ids:
        accepted = [command for command in actions_on(state, id) if not objection(state, command)]
        obvious = _obvious(state, id)
        if obvious and (reason := objection(state, obvious)):
            refusals[id] = _action(state, obvious) | {"reason": reason}
        actions[id] = [_action(state, c) for c in _worth_offering(state, accepted, id in refusals)]
    return actions, refusals


def _obvious(state: State, id: str) -> Command | None:
    if id in state.origins:
        return Command("pick_up", id)
    return Command("open", id) if id in state.kinds and state.home.is_closed(id) else None


def _worth_offering(state: State, accepted: list[Command], is_refused: bool) -> list[Command]:
    """Return the commands to offer. Walking is part of all others, so it is seldom one."""
    deeds = [command for command in accepted if command.verb not in _APPROACHES]
    approach = [command for command in accepted if command.verb in _APPROACHES][:1]
    if not deeds:
        return [] if is_refused else approach
    # Who clicks a bed or a stove to see what lies on it must not sit down, or light it.
    first = deeds[0]
    is_surface = (
        first.verb in ("switch_on", "switch_off") and state.kinds[first.target].relation == "on"
    )
    if first.verb == "sit" or is_surface:
        return approach + deeds
    # Nor must they have to put something down there.
    looks = [c for c in approach if c.verb == "look_at" and c.target not in state.searched]
    return deeds + looks


def _action(state: State, command: Command) -> Json:
    verb, name = command.verb, state.name(command.target)
    if verb in PUT.values():
        label = f"put the {state.name(command.detail)} {verb[-2:]} the {name}"
    elif verb == "look_at":
        label = f"look {at(state.kinds[command.target])} the {name}"
    else:
        label = f"{verb_words(verb)} the {name}"
    return {"label": f"{label[0].upper()}{label[1:]}", "command": msgspec.to_builtins(command)}
