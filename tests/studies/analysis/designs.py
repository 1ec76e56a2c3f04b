"""Studies of each design, filled with made-up games and answers."""

from random import Random

import msgspec

from simulators.scoring.scores import EventScore
from studies.models import ExitReason, Rank
from studies.questionnaires.items import items_of
from studies.runs.models import Metrics
from studies.runs.queues import dispatch_due
from tests.plays import assistant_says, do
from tests.studies.analysis.pages import enrol
from tests.studies.builders import new_study, play_through

TASKS = [
    f"cooksim/{dish}/cottage" for dish in ("steak_frites", "omelette", "fish_taco", "pomodoro")
]
DELAYED = [{"name": "oracle", "added_delay_s": s} for s in (0, 3, 6)]
GRID = {"kind": "grid", "text": "Trust", "rows": ["a", "b", "c"], "reversed_rows": [2]}
QUESTIONS = [
    {"name": "tlx", "kind": "nasa_tlx", "moment": "episode"},
    {"name": "trusts", "moment": "round", "scale": "trust", **GRID},
    {"name": "sus", "kind": "sus", "moment": "end"},
    {"name": "fun", "text": "Fun?", "moment": "episode", "required": False},
    {"name": "years", "kind": "number", "text": "Years?", "moment": "before", "maximum": 60},
    {"name": "pet", "kind": "choice", "text": "Pet?", "choices": ["<b>cat", "dog"]},
    {"name": "has", "kind": "multiple", "text": "Has?", "choices": ["oven", "hob"]},
]


def delay_study(people=8):
    """Within subjects, with the control last in its set-up."""
    assistants = [{"name": "oracle", "title": "=Zoë, “now”"}, DELAYED[2], "none"]
    study = new_study(assistants, questions=QUESTIONS, tasks=TASKS[:3], task_assignment="matched")
    return filled(study, people)


def between_study(people=12, **fields):
    fields = {"tasks": TASKS[:2], "design": "between", "rounds": 2} | fields
    return filled(new_study(["none", *DELAYED[:2]], questions=QUESTIONS, **fields), people)


def filled(study, people):
    random = Random(1)
    for _ in range(people):
        take_part(study, random).leave(ExitReason.FINISHED)
    dispatch_due()
    return study


def take_part(study, random):
    person = enrol(study, difficulty=random.randint(1, 5))
    for game in person.assignments.all():
        helper = game.blind_label.assistant
        chance = 0.15 if helper.is_control else 0.5 - helper.added_delay_s / 30
        line = "" if helper.is_control else random.choice(["Take a plate.", "The plate is burnt."])
        play_through(game.episode, _play(line, random.randint(1, 9), random.random() < chance))
        if not helper.is_control:
            game.helpful, game.timely = random.randint(2, 5), random.randint(1, 5)
            game.save()
        _answer(person, ["episode"], random, 1.5 * helper.is_control, assignment=game)
    for round in range(1, study.rounds + 1):
        _answer(person, ["round"], random, round=round)
        labels = list(person.blind_labels.filter(assistant__in=study.ranked_assistants))
        for rank, label in enumerate(random.sample(labels, len(labels)), start=1):
            Rank.objects.create(blind_label=label, round=round, rank=rank)
    _answer(person, ["before", "end"], random)
    return person


def stage_slips(study):
    """Give each game the scores of up to two staged slips."""
    random = Random(2)
    type(study).objects.update(slips=2)
    study.refresh_from_db()
    for metrics in Metrics.objects.order_by("episode__assignment"):
        events = [
            EventScore("mistake", "x", True, random.random() < 0.8, met, prevented)
            for met in (random.random() < 0.7, random.random() < 0.4)
            for prevented in [random.choice([None, False, met])]
        ]
        metrics.stored_scores["events"] = msgspec.to_builtins(events)
        metrics.save()


def _play(line, wait, wins):
    def play(episode):
        do(episode, f"wait {wait}")
        if line:
            assistant_says(episode, line)
        while wins and not episode.end:
            if not episode.world.busy:
                episode.attempt(episode.world.next_command())
            episode.step()
        episode.give_up()

    return play


def _answer(person, moments, random, lean=0, **when):
    lean += random.gauss(0, 1)
    is_alone = all(label.assistant.is_control for label in person.blind_labels.all())
    for question in person.study.questions.filter(moment__in=moments):
        if (question.is_about_the_assistant and is_alone) or not (
            question.required or random.random() < 0.8
        ):
            continue
        for item in items_of(question):
            text = random.choice(question.choices or [""])
            if item.range:
                low, high = max(item.range[0], 0), item.range[1]
                level = 0.5 + 0.15 * (-1 if item.reversed else 1) * (lean + random.gauss(0, 1))
                step = item.step or 1
                text = str(int(low + step * round(min(max(level, 0), 1) * (high - low) / step)))
            person.answers.create(question=question, item=item.number, text=text, **when)
