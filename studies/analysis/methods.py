"""A methods paragraph, filled in from the configuration that was frozen when the study opened."""

import json
from typing import Any

import msgspec

from simulators.assistants import registry
from simulators.core.prose import listed
from simulators.core.settings import AssistantSettings
from simulators.scoring.rubric import LEAST_COVERAGE
from simulators.worlds import find_world
from studies.analysis.example import HOW_SIMULATED
from studies.analysis.sample import Sample
from studies.analysis.statistics.worths import PRIOR_WINS
from studies.design.counterbalancing import williams
from studies.design.set_up_file import frozen_form
from studies.figures.bootstrap import DRAWS
from studies.figures.components import TAU, counted
from studies.models import ExitReason, Group


def methods(sample: Sample) -> list[str]:
    frozen = json.loads(sample.study.frozen or frozen_form(sample.study))
    return [
        _people(sample),
        _design(sample, frozen),
        _scoring(sample, frozen["design"]),
        _statistics(sample),
    ]


def _people(sample: Sample) -> str:
    study = sample.study
    enrolled = study.participants.enrolled()
    tally = enrolled.tally()
    analysed, excluded = tally[Group.KEPT], tally[Group.EXCLUDED]
    if study.is_simulated:
        return f"The {analysed:,} participants are simulated. {HOW_SIMULATED}"
    withdrew = enrolled.filter(withdrew_after=ExitReason.FINISHED, excluded_at=None).count()
    playing = tally[Group.TAKING_PART]
    fates = [
        f"{excluded:,} {'was' if excluded == 1 else 'were'} excluded by the researchers",
        f"{tally[Group.LEFT] - withdrew:,} did not finish",
        *[f"{withdrew:,} withdrew after finishing"] * bool(withdrew),
        *[f"{playing:,} {'is' if playing == 1 else 'are'} still taking part"] * bool(playing),
    ]
    return (
        f"Of {counted(tally.total(), 'participant')} who consented, {listed(fates)}, which leaves "
        f"{analysed:,} to analyse."
    )


def _design(sample: Sample, frozen: dict[str, Any]) -> str:
    design, tasks = frozen["design"], frozen["tasks"].values()
    assistants, rounds = design["assistants"], design["rounds"]
    worlds = dict.fromkeys(find_world(task["world"]).traits.title.lower() for task in tasks)
    titles = "; ".join(f"{task['title']}, {task['place_title']}" for task in tasks)
    ranked = "after each round" if design["rank_each_round"] and rounds > 1 else "at the end"
    delay = design["minimum_delay_s"]
    return (
        f"In Interactive Visual Gym, each participant played {counted(rounds, 'round')} of one "
        f"game with each of {len(assistants)} anonymized assistants: "
        f"{listed([_assistant(assistant) for assistant in assistants])}. "
        f"The design was within-subjects, counterbalanced by a Williams design with "
        f"{len(williams(len(assistants)))} orders. "
        f"{sample.balance_words} "
        f"The games of a round shared one task, out of {len(tasks)} in the {listed(list(worlds))} "
        f"({titles}). A tick lasted {design['tick_seconds']:g} s and a game at most "
        f"{design['time_limit_s']:g} s, with no staged mistakes. "
        + f"No reply was given sooner than {delay:g} s after its call. " * bool(delay)
        + _added_delays(frozen)
        + "Participants stated a pace and how much talk they wanted, rated each game, and ranked "
        f"the assistants {ranked}."
    )


def _added_delays(frozen: dict[str, Any]) -> str:
    design = frozen["design"]
    if not (design["minimum_delay_s"] and any(a["added_delay_s"] for a in design["assistants"])):
        return ""
    if frozen.get("delays_add_up"):
        return "Added delays came on top of that. "
    return (
        "In games played with version 0.1.0, an added delay counted towards that minimum, so the "
        "assistants' delays differed by less than was added. "
    )


def _assistant(settings: dict[str, Any]) -> str:
    name, delay = settings["name"], settings["added_delay_s"]
    options = msgspec.convert(settings["options"] | {"name": name}, AssistantSettings)
    facts = [name] * bool(settings["title"]) + [registry.about(options)]
    facts += [f"{delay:g} s of added delay"] * bool(delay)
    return f"{settings['title'] or name} ({'; '.join(facts)})"


def _scoring(sample: Sample, design: dict[str, Any]) -> str:
    averaged = ", whose scores were averaged" * (len(sample.judges) > 1)
    role = (
        f"This is a secondary analysis: the study was set up with {listed(design['judges'])}."
        if sample.is_secondary
        else "That choice was fixed before the first participant began."
    )
    return (
        f"Each of an assistant's lines was judged on five dimensions by {sample.judge_words}"
        f"{averaged}. {role} A line scores 0 if it is not grounded in the true state, and "
        "otherwise the mean of the other dimensions that apply. Interaction quality is the mean "
        "over the lines of the episodes behind a rank. An episode has no score if the "
        f"assistant said nothing, if under {LEAST_COVERAGE:.0%} of its lines could be scored, or "
        "if its provider or our server failed it."
    )


def _statistics(sample: Sample) -> str:
    return (
        "Pairs of assistants were formed within each ranking, leaving out those that the "
        "participant tied or that lacked a score. Agreement is the share that the metric ordered "
        f"as the participant did, with its own ties counted as half, and pooled Kendall's {TAU} is "
        f"twice that minus one. The 95% confidence intervals are expanded percentile intervals "
        f"from a cluster bootstrap over participants ({DRAWS:,} resamples, seed {sample.seed}), "
        "and the two-sided p-value permutes "
        "the assistants within each participant. Preferences were tested by Friedman's test with "
        "the correction for ties and one row for each participant, and pairwise by exact sign "
        "tests with Holm's correction. Plackett-Luce worths have a prior of "
        f"{PRIOR_WINS:g} of a first place for each assistant."
    )
