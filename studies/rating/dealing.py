"""Who rates which item. A rater holds their items as they hold their place, and loses both."""

from collections import Counter
from random import Random

from studies.models import Kind, Participant, Study
from studies.rating.models import Item, Label


def held(study: Study, kind: str) -> list[tuple[int, bool]]:
    """Each item that a rater holds or has validly rated, and whether its sides were swapped."""
    holders = study.participants.filter(kind=kind).holding_a_place()
    return list(Label.objects.filter(participant__in=holders).values_list("item", "is_swapped"))


def open_items(study: Study) -> set[int]:
    raters = Counter(item for item, _ in held(study, Kind.REAL))
    wanted = study.activity_settings["raters_per_item"]
    return {
        id for id in Item.objects.sampled(study).values_list("pk", flat=True) if raters[id] < wanted
    }


def deal(participant: Participant) -> None:
    """Give them the items with the fewest raters, and every check. Call under the study's lock."""
    study = participant.study
    random, taken = Random(f"{study.seed}/{participant}"), held(study, participant.kind)
    raters, sides = Counter(item for item, _ in taken), Counter(taken)
    items = list(Item.objects.sampled(study).values_list("pk", flat=True))
    # Pilots and bots take nobody's work, so there is always some for them.
    if participant.kind in (Kind.REAL, Kind.SIMULATED):
        items = [id for id in items if raters[id] < study.activity_settings["raters_per_item"]]
    random.shuffle(items)
    items = sorted(items, key=raters.__getitem__)[: study.activity_settings["items_each"]]
    # Each pair is seen as often one way round as the other.
    hand = [(id, (sides[id, False], random.random()) > (sides[id, True], 0.5)) for id in items]
    checks = study.rating_items.filter(is_retired=False).exclude(check_question="")
    hand += [(check.pk, bool(number % 2)) for number, check in enumerate(checks.only("pk"))]
    Label.objects.bulk_create(
        Label(participant=participant, item_id=id, position=position, is_swapped=is_swapped)
        for position, (id, is_swapped) in enumerate(random.sample(hand, len(hand)), start=1)
    )
