"""What a participant's page is given to draw, and so the replay too. It may lack the card."""

from simulators.core.challenge import CardDetail, for_challenge
from simulators.core.episode import Episode
from simulators.core.scenario import NO_CHALLENGE, CardMode
from simulators.core.world import Json

_IN_PLAY: dict[CardMode, CardDetail] = {"always": "whole", "preview": "title", "outcome": "outcome"}


def layout_of(episode: Episode) -> Json:
    """With a challenge the card can change, so it comes with each view instead."""
    if episode.challenge == NO_CHALLENGE:
        return episode.world.layout()
    return for_challenge(episode.world).bare_layout()


def view_of(episode: Episode, *, previewing: bool = False) -> Json:
    if episode.challenge == NO_CHALLENGE:
        return episode.world.view()
    world = for_challenge(episode.world)
    detail = "whole" if previewing else _IN_PLAY[episode.challenge.card]
    card = world.card(detail) | {"detail": detail, "changes": list(episode.announcements.values())}
    return (world.view() if detail == "whole" else world.bare_view()) | {"card": card}
