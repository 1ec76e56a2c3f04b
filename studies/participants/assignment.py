"""Gives a participant their assistants, tasks and blind labels."""

from random import Random, SystemRandom

from studies.design.counterbalancing import LETTERS, Cell, Counterbalancing
from studies.models import Assignment, Assistant, BlindLabel, Participant, Study
from studies.models.participant import ParticipantQuerySet
from studies.participants.episodes import new_game

COLOURS = ("blue", "violet", "teal", "rose", "ochre", "slate")


def assign(participant: Participant) -> None:
    """Give the participant the next cell and make their episodes. Call in a transaction."""
    study = participant.study
    study.lock()
    assistants, design = list(study.assistants.all()), Counterbalancing.of(study)
    held = held_cells(study.participants.filter(kind=participant.kind))
    # A link that names the condition has set their order already.
    cell = design.next_cell(held, Random(f"{study.seed}/{participant}"), participant.order)
    participant.order, participant.task_offset = cell
    participant.save()

    games = design.games(cell)
    met = [assistants[index] for index in sorted({game.assistant for game in games})]
    labels = _blind_labels(participant, met)
    for game in games:
        assistant = assistants[game.assistant]
        Assignment.objects.create(
            participant=participant,
            round=game.round,
            position=game.position,
            blind_label=labels[assistant],
            episode=new_game(participant, assistant, study.task(study.tasks[game.task])),
        )


def held_cells(people: ParticipantQuerySet) -> list[Cell]:
    assigned = people.holding_a_place().exclude(task_offset=None)
    return list(map(Cell._make, assigned.values_list("order", "task_offset")))


def condition_in(study: Study, values: list[str]) -> int | None:
    """The index of the assistant that a link names, by its number or by its name in results."""
    known = {str(one): index for index, one in enumerate(study.assistants.all())}
    known |= {str(index + 1): index for index in known.values()}
    named = {known.get(value.strip()) for value in values}
    return named.pop() if len(named) == 1 else None


def _blind_labels(participant: Participant, met: list[Assistant]) -> dict[Assistant, BlindLabel]:
    random, count = SystemRandom(), sum(not assistant.is_control for assistant in met)
    letters = random.sample(LETTERS[:count], count)
    colours = random.sample(COLOURS[:count], count)
    return {
        assistant: participant.blind_labels.create(
            assistant=assistant,
            letter="" if assistant.is_control else letters.pop(),
            colour=COLOURS[-1] if assistant.is_control else colours.pop(),
        )
        for assistant in met
    }
