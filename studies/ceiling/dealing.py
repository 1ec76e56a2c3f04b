"""Which scenarios a study has, and which of them each participant gets."""

from collections import Counter
from random import Random

import msgspec
from django.db.models import Count, Q

from simulators.bench.suites import Suite, load_suite, spread
from simulators.core.scenario import Scenario
from simulators.core.world import Task
from studies.ceiling.models import Script, Turn
from studies.ceiling.playing import header_of
from studies.episodes.models import Episode
from studies.episodes.players import key_of
from studies.models import Assignment, Participant, Study

PRACTICE_SUITE = "train"


def seat_key(player_key: str) -> str:
    """Not the player's own key, with which the socket of play would show them the state."""
    return key_of(f"assist/{player_key}")


def chosen(study: Study) -> tuple[Suite, list[Scenario]]:
    """In each world, those that `bench --world --limit` plays."""
    settings = study.activity_settings
    suites = [load_suite(settings["suite"], world) for world in settings["worlds"]]
    scenarios = [one for suite in suites for one in spread(suite.scenarios, settings["scenarios"])]
    return load_suite(settings["suite"]), scenarios


def store_scripts(study: Study) -> None:
    study.scripts.filter(turns=None).delete()
    study.scripts.update(is_retired=True)
    suite, scenarios = chosen(study)
    Script.objects.bulk_create(
        Script(
            study=study,
            scenario=scenario.id,
            case=scenario.case,
            task=suite.task(scenario).id,
            persona=scenario.persona.name,
            suite_version=suite.version,
            text=msgspec.json.encode((suite.task(scenario), scenario)).decode(),
        )
        for scenario in scenarios
    )


def deal(participant: Participant) -> None:
    """Give them the scenarios that the fewest hold, so that a dropout's are dealt again."""
    study = participant.study
    label = participant.blind_labels.create(assistant=study.assistants.get(), colour="blue")
    for position, script in enumerate(_least_held(participant), start=1):
        episode = _new_episode(participant, *script.parts, study.pause_allowance_s)
        assignment = Assignment.objects.create(
            participant=participant, round=1, position=position, blind_label=label, episode=episode
        )
        Turn.objects.create(assignment=assignment, script=script)


def _least_held(participant: Participant) -> list[Script]:
    """Never a case twice, whose mistakes they would know, and a task only once if they can."""
    study, random = participant.study, Random(f"{participant.study.seed}/{participant}")
    holders = study.participants.filter(kind=participant.kind).holding_a_place()
    held = Count("turns", filter=Q(turns__assignment__participant__in=holders))
    scripts = list(study.scripts.filter(is_retired=False).annotate(held=held).defer("text"))
    scripts.sort(key=lambda script: script.scenario)
    random.shuffle(scripts)
    dealt: list[Script] = []
    for _ in range(study.activity_settings["episodes_each"]):
        tasks, worlds = Counter(one.task for one in dealt), Counter(one.world for one in dealt)
        best = min(scripts, key=lambda one: (tasks[one.task], one.held, worlds[one.world]))
        scripts = [one for one in scripts if one.case != best.case]
        dealt.append(best)
    random.shuffle(dealt)
    return dealt


def new_practice(participant: Participant, world: str) -> Episode:
    """The world's shortest training scenario, which is in no suite that is scored."""
    suite = load_suite(PRACTICE_SUITE, world)
    staged = (s for s in suite.scenarios if any(event.sort == "mistake" for event in s.events))
    scenario = min(staged, key=lambda s: (s.reference_ticks, s.budget_ticks))
    return _new_episode(participant, suite.task(scenario), scenario, None)


def _new_episode(
    participant: Participant, task: Task, scenario: Scenario, pause_allowance_s: int | None
) -> Episode:
    key = seat_key(participant.player_key)
    return Episode.create(header_of(task, scenario), key, pause_allowance_s=pause_allowance_s)
