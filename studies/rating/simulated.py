"""Simulated raters of known accuracy, to try the analysis before anybody is paid."""

import secrets
from random import Random

from django.db import transaction
from django.utils import timezone

from simulators.core.errors import BadInputError
from simulators.scoring import rule_judge
from studies.design import lifecycle
from studies.models import ExitReason, Kind, Participant, Study
from studies.participants.path import EXIT
from studies.rating import dealing
from studies.rating.forms import LineForm
from studies.rating.models import CHOICE, FIRST, NO, SECOND, YES, Item, Label
from studies.rating.results import Results, answers_of


@transaction.atomic
def simulate(original: Study, accuracy: float) -> Study:
    """A closed copy, rated in full. Each answer is the rule judge's with that chance, and else
    the opposite. Where the judge has none, a coin stands for it."""
    if original.activity != "rate":
        raise BadInputError(f"{original.slug} is not a rating study.")
    study, _, _ = lifecycle.copy_of(original, original.owner)
    study.title = f"{original.title[:80]}: simulated raters, {accuracy:.0%} right"
    study.seed, study.is_simulated, study.state = original.seed, True, Study.State.CLOSED
    study.exclude_flagged = False
    lifecycle.save_new(study, [])
    random, results = Random(study.seed), Results(study)
    truths = {item.pk: _truth(results, item, random) for item in study.rating_items.all()}
    wanted = len(results.rated) * study.activity_settings["raters_per_item"]
    while Label.objects.filter(item__in=Item.objects.sampled(study)).count() < wanted:
        rater = _new_rater(study)
        dealing.deal(rater)
        labels = list(rater.labels.all())
        for label in labels:
            label.answers = {
                question: truth if random.random() < accuracy else _opposite(truth)
                for question, truth in truths[label.item_id].items()
            }
            label.answered_at = timezone.now()
        Label.objects.bulk_update(labels, ["answers", "answered_at"])
    return study


def _new_rater(study: Study) -> Participant:
    return study.participants.create(
        kind=Kind.SIMULATED,
        number=study.participants.count() + 1,
        player_key=secrets.token_hex(),
        step=str(EXIT),
        exit_reason=ExitReason.FINISHED,
        left_at=timezone.now(),
    )


def _truth(results: Results, item: Item, random: Random) -> dict[str, str]:
    known = {item.check_question: item.check_answers[0]} if item.check_question else {}
    if item.call is None:
        preferred = known.get(CHOICE) or results.preference(rule_judge.NAME, item)
        return {
            CHOICE: preferred if preferred in (FIRST, SECOND) else random.choice([FIRST, SECOND])
        }
    verdict = results.verdict(rule_judge.NAME, item)
    coins = {name: random.choice([YES, NO]) for name in LineForm.base_fields}
    return (answers_of(verdict) if verdict else coins) | known


def _opposite(answer: str) -> str:
    return {YES: NO, FIRST: SECOND, SECOND: FIRST}.get(answer, YES)
