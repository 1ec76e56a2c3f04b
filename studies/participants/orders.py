"""Who meets which assistant when, on which task, under which label."""

from collections import Counter
from random import SystemRandom

from simulators.core.entries import Header
from studies.design.counterbalancing import LETTERS, williams
from studies.episodes.models import Episode
from studies.models import Assignment, Participant, Study, new_seed
from studies.participants.preferences import preferences_of

COLOURS = ("blue", "violet", "teal", "rose", "ochre", "slate")


def assign(participant: Participant) -> None:
    """Give the participant the emptiest cell and make their episodes. Call in a transaction."""
    study = participant.study
    study.lock()
    assistants = list(study.assistants.all())
    orders = williams(len(assistants))
    order, offset = _emptiest_cell(study, participant.kind, len(orders))
    participant.order, participant.task_offset = order, offset
    participant.save()

    random = SystemRandom()
    letters = random.sample(LETTERS[: len(assistants)], len(assistants))
    colours = random.sample(COLOURS[: len(assistants)], len(assistants))
    blind_labels = [
        participant.blind_labels.create(assistant=assistant, letter=letter, colour=colour)
        for assistant, letter, colour in zip(assistants, letters, colours, strict=True)
    ]
    for round in range(study.rounds):
        # One task for a whole round: the ranking then compares assistants and nothing else.
        task = study.task(study.tasks[(offset + round) % len(study.tasks)])
        for position, index in enumerate(orders[(order + round) % len(orders)]):
            header = Header(
                user="participant",
                seed=new_seed(),
                tick_seconds=study.tick_seconds,
                limit_ticks=study.limit_ticks,
                preferences=preferences_of(participant),
                assistant=assistants[index].settings(study.minimum_delay_s),
                interpreter=study.model_interpreter,
                models=study.interpreter_settings(),
                task=task,
            )
            episode = Episode.create(
                header,
                participant.player_key,
                pause_allowance_s=study.pause_allowance_s,
                server_speaks=study.voice == Study.Voice.PIPER,
            )
            Assignment.objects.create(
                participant=participant,
                round=round + 1,
                position=position + 1,
                blind_label=blind_labels[index],
                episode=episode,
            )


def _emptiest_cell(study: Study, kind: str, order_count: int) -> tuple[int, int]:
    counted = study.participants.holding_a_place().filter(kind=kind, order__isnull=False)
    cells = Counter(counted.values_list("order", "task_offset"))
    orders = Counter(order for order, _ in cells.elements())
    offsets = Counter(offset for _, offset in cells.elements())
    return min(
        ((order, offset) for order in range(order_count) for offset in range(len(study.tasks))),
        key=lambda cell: (orders[cell[0]], cells[cell], offsets[cell[1]]),
    )
