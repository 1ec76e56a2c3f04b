"""A study's design and planned analysis in words, from what was frozen when it opened.

The methods and the preregistration share these paragraphs, so they cannot disagree.
"""

import json
from typing import Any

import msgspec

from simulators.assistants import registry
from simulators.core.prose import listed
from simulators.core.settings import AssistantSettings
from simulators.providers.registry import is_model
from simulators.worlds import find_world
from studies.analysis.outcomes import outcomes_of
from studies.analysis.statistics.effects import FEWEST_PARTICIPANTS, ROWS_A_COEFFICIENT
from studies.analysis.statistics.worths import PRIOR_WINS
from studies.design.counterbalancing import Counterbalancing
from studies.design.delays import delay_series
from studies.design.set_up_file import DESIGN, frozen_form
from studies.figures.bootstrap import DRAWS
from studies.figures.components import TAU, counted
from studies.models import Study
from studies.participants.pages import COMPREHENSION_TRIES, REQUIRED_TUTORIAL_TRIES
from studies.questionnaires.measures import compared, measures_of
from studies.questionnaires.scores import scores_of


class Protocol:
    def __init__(self, study: Study) -> None:
        self.study = study
        self.frozen = json.loads(study.frozen or frozen_form(study))
        # A setting that an older study lacks gets the model's default, which is what it did.
        self.set_up = Study(**{k: v for k, v in self.frozen["design"].items() if k in DESIGN})
        self.assistants = list(study.assistants.all())
        self.questions = list(study.questions.all())

    @property
    def design(self) -> str:
        set_up, study = self.set_up, self.study
        described = listed([_assistant(one) for one in self.frozen["design"]["assistants"]])
        count, rounds = len(self.assistants), set_up.rounds
        if set_up.is_between:
            how = (
                f"The parameter “{set_up.condition_parameter}” of their link set the condition, so "
                "the study did not randomise it."
                if set_up.condition_parameter
                else "After the tutorial, each was assigned at random among the conditions that "
                "had the fewest participants."
            )
            opening = (
                f"played {counted(rounds, 'game')} in one of {count} conditions: {described}. "
                f"The design was between-subjects. {how}"
            )
        else:
            what = (
                f"in each of {count} conditions"
                if study.has_control
                else f"with each of {count} assistants"
            )
            opening = (
                f"played {counted(rounds, 'round')} of one game {what}: {described}. The design "
                "was within-subjects, counterbalanced by a Williams design with "
                f"{len(Counterbalancing.of(study).orders)} orders."
            )
        return _joined(
            f"In Interactive Visual Gym, each participant {opening}",
            "Assistants were anonymized.",
            "The control had no chat, and was not rated or ranked." * study.has_control,
        )

    @property
    def procedure(self) -> str:
        set_up, tasks = self.set_up, self.frozen["tasks"].values()
        worlds = dict.fromkeys(find_world(task["world"]).traits.title.lower() for task in tasks)
        titles = "; ".join(f"{task['title']}, {task['place_title']}" for task in tasks)
        if set_up.is_matched:
            dealt = (
                "Nobody met a task twice, and tasks were rotated against conditions and positions."
            )
        elif set_up.is_between:
            dealt = "Tasks were rotated over participants and rounds."
        else:
            dealt = "The games of a round shared one task."
        when = "after each round" if set_up.rank_each_round and set_up.rounds > 1 else "at the end"
        card = {
            Study.Card.ALWAYS: "was shown throughout",
            Study.Card.PREVIEW: f"was shown for {set_up.card_preview_s} s before play only",
            Study.Card.OUTCOME: "showed the outcome alone, without the steps",
        }[Study.Card(set_up.card)]
        return _joined(
            f"The study had {counted(len(tasks), 'task')} in the {listed(list(worlds))} "
            f"({titles}).",
            dealt,
            f"A tick lasted {set_up.tick_seconds:g} s and a game at most "
            f"{set_up.time_limit_s:g} s.",
            f"The task's card {card}.",
            self._staging,
            self._delays,
            self._operators * self.study.has_operators,
            "Participants stated a pace and how much talk they wanted, and rated each game with an "
            "assistant.",
            f"They ranked the assistants {when}."
            if self.study.ranked_assistants
            else "Nobody ranked assistants.",
        )

    @property
    def _staging(self) -> str:
        slips, changes = self.set_up.slips, self.set_up.plan_changes
        staged = [counted(slips, "slip")] * bool(slips) + ["a change of plan"] * bool(changes)
        if not staged:
            return "There were no staged mistakes."
        return f"Each game staged up to {listed(staged)}, seeded alike in every condition."

    @property
    def _delays(self) -> str:
        minimum, is_added = (
            self.set_up.minimum_delay_s,
            any(a.added_delay_s for a in self.assistants),
        )
        together = (
            "Added delays came on top of that."
            if self.frozen.get("delays_add_up")
            else "In games played with version 0.1.0, an added delay counted towards that minimum, "
            "so the assistants' delays differed by less than was added."
        )
        mode = (
            "While a reply was held back, the assistant went on looking."
            if self.set_up.looks_during_delay
            else "While a reply was held back, the assistant was not called, so a delay also made "
            "it look less often."
        )
        return _joined(
            f"No reply was given sooner than {minimum:g} s after its call." * bool(minimum),
            together * bool(minimum and is_added),
            mode * bool(minimum or is_added),
        )

    @property
    def _operators(self) -> str:
        prepared = len(self.set_up.prepared_lines)
        return _joined(
            "The person who assisted was an operator of the research team, who saw the frames and "
            "the dialogue, and typed their lines.",
            f"They also had {counted(prepared, 'prepared line')}." * bool(prepared),
            f"Participants waited up to {self.set_up.operator_wait_s:g} s for a free operator "
            "before every game with an assistant, whichever was next. Their last page said that "
            "an assistant was a person.",
        )

    @property
    def consent(self) -> str:
        return _joined(
            f"Participants agreed to version {self.set_up.consent_version} of the consent text.",
            "Everybody who played was offered a debrief." * bool(self.set_up.debrief),
        )

    @property
    def exclusions(self) -> str:
        set_up, questions = self.set_up, self.questions
        comprehension = sum(one.is_comprehension_check for one in questions)
        attention = sum(one.is_attention_check for one in questions)
        screeners = [f"“{one.text}”" for one in questions if one.screens_out]
        idle = f"lost most of their games with under {counted(set_up.fewest_commands, 'command')}"
        allowed = set_up.failed_checks_allowed
        failed = f"failed {f'over {allowed}' if allowed else 'any'} of those checks"
        rules = [idle] * bool(set_up.fewest_commands) + [failed] * bool(attention)
        fate = (
            "excluded by rules that were fixed at opening, and their places were filled again"
            if set_up.exclude_flagged
            else "flagged, but not excluded for it"
        )
        has_rules = "exclude_flagged" in self.frozen["design"]  # the first version flagged nobody
        absent = ", if no operator was free in time, or if its operator left or never took it up"
        earlier = len(self.study.excluded_studies)
        return _joined(
            f"Those who took part in {earlier} earlier stud{'y' if earlier == 1 else 'ies'} were "
            "turned away." * bool(earlier),
            f"People were screened by {listed(screeners)}." * bool(screeners),
            f"They had {COMPREHENSION_TRIES} tries to pass "
            f"{counted(comprehension, 'comprehension check')}." * bool(comprehension),
            f"They had {REQUIRED_TUTORIAL_TRIES} tries to win the tutorial."
            * set_up.tutorial_required,
            f"The questionnaires held {counted(attention, 'attention check')}." * bool(attention),
            f"Those who {listed(rules, 'or')} were {fate}." * bool(rules and has_rules),
            "Only participants who finished and were not excluded were analysed. A game was left "
            f"out if a provider or our server failed it{absent * self.study.has_operators}.",
        )

    @property
    def measures(self) -> str:
        outcomes = [
            f"{one.title} ({one.about})" for one in outcomes_of(self.set_up, self.questions)
        ]
        tested = {one.name for one in compared(self.set_up, self.questions)}
        described = [one.name for one in measures_of(self.questions) if one.name not in tested]
        scores = scores_of(self.questions)
        credits = dict.fromkeys(one.instrument.credit for one in scores if one.instrument)
        return _joined(
            f"The outcomes were: {'; '.join(outcomes)}.",
            f"These were described, but not compared between conditions: {listed(described)}."
            * bool(described),
            *(f"We used the {credit}." for credit in credits),
            "A score was missing if any of its items was skipped." * bool(scores),
        )

    @property
    def models(self) -> str:
        degrees = (
            "Satterthwaite's for equal variances"
            if self.set_up.is_between
            else "one fewer than the participants"
        )
        return _joined(
            "Each outcome was regressed on the condition by least squares (statsmodels), with the "
            "game's place in the session and its task as fixed effects; shares had a linear "
            "probability model. The task, and then the place, was left out where there were under "
            f"{ROWS_A_COEFFICIENT} observations for each coefficient, or where one rested on "
            "a single participant. Standard errors were cluster-robust by participant (jackknife, "
            f"CRV3), and the degrees of freedom {degrees}. The results hold for these tasks, which "
            "were not a sample of others. Every pair of conditions with at least "
            f"{FEWEST_PARTICIPANTS} participants each had a two-sided t-test at the 5% level, with "
            "Holm's correction within each outcome; the correction over all outcomes is given too. "
            "Effect sizes are differences and Cohen's d, over the root mean variance of the two "
            "conditions, with 95% confidence intervals that are not corrected.",
            "The operator was no term of the model, so the results hold for these operators."
            * self.study.has_operators,
            "The effect of added delay was also fitted as a slope, with Holm's correction over the "
            "outcomes." * bool(delay_series(self.assistants)),
            "The comparisons were repeated with the excluded, and with those who left.",
        )

    @property
    def rankings(self) -> str:
        if not self.study.ranked_assistants:
            return "With no rankings, neither preferences nor a metric's agreement with them apply."
        return _joined(
            "Pairs of assistants were formed within each ranking, leaving out those that the "
            "participant tied or that lacked a score. Agreement is the share that the metric "
            "ordered as the participant did, with its own ties counted as half, and pooled "
            f"Kendall's {TAU} is twice that minus one. Its 95% confidence intervals are expanded "
            "percentile intervals "
            f"from a cluster bootstrap over participants ({DRAWS:,} resamples, seed "
            f"{self.study.seed}), and the two-sided p-value permutes the assistants within each "
            "participant. Preferences were tested by Friedman's test with "
            "the correction for ties and one row for each participant, and pairwise by exact sign "
            "tests with Holm's correction. Plackett-Luce worths have a prior of "
            f"{PRIOR_WINS:g} of a first place for each assistant.",
            "The assistants in a ranking had been met on different tasks." * self.set_up.is_matched,
        )


def _assistant(settings: dict[str, Any]) -> str:
    name, delay = settings["name"], settings["added_delay_s"]
    if name == registry.CONTROL:
        return f"{settings['title'] or name} (the control, with no assistant)"
    options = msgspec.convert(settings["options"] | {"name": name}, AssistantSettings)
    facts = [name] * bool(settings["title"]) + [registry.about(options)]
    if is_model(name):
        facts += [f"up to {counted(options.frames, 'frame')} a call"] * bool(options.frames)
        facts += [] if options.temperature is None else [f"temperature {options.temperature:g}"]
        facts += [f"reasoning effort {options.reasoning_effort}"] * bool(options.reasoning_effort)
        facts.append("a prompt of our own" if options.prompt else "the stock prompt")
    facts += [f"{delay:g} s of added delay"] * bool(delay)
    return f"{settings['title'] or name} ({'; '.join(facts)})"


def _joined(*sentences: str) -> str:
    return " ".join(filter(None, sentences))
