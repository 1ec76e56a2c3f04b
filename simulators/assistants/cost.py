"""What a call of the assistant is charged at, where its server reported no tokens."""

from statistics import fmean

from msgspec.structs import replace

from simulators.assistants import prompting
from simulators.assistants.protocol import Observation
from simulators.core.entries import Call
from simulators.core.episode import Episode
from simulators.providers.usage import estimated_cost


def with_an_estimate(call: Call, episode: Episode) -> Call:
    """A call that was too slow or was broken off may be billed all the same."""
    settings = episode.header.assistant
    if call.cost is not None or call.outcome == "outage" or settings.input_price is None:
        return call
    if known := [earlier.cost for earlier in episode.calls if earlier.cost is not None]:
        return replace(call, estimated_cost=fmean(known))
    seen = Observation.of(episode, ())
    sent = [prompting.system(prompting.prompt_of(settings), seen), *prompting.contents(seen)]
    characters = sum(map(len, sent))
    return replace(
        call, estimated_cost=estimated_cost(settings, characters, len(call.frames), call.raw)
    )
