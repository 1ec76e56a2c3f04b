"""The methods section of a paper: the study's protocol, and what became of its participants."""

from simulators.core.prose import listed
from simulators.providers.registry import is_model
from simulators.scoring.rubric import LEAST_COVERAGE
from studies.analysis.cases import Cases
from studies.analysis.example import HOW_SIMULATED
from studies.analysis.protocol import Protocol
from studies.analysis.sample import Sample
from studies.analysis.sections import attrition, people, questionnaires
from studies.design.platforms import PLATFORMS
from studies.episodes.models import Episode
from studies.figures.components import DECIMAL, counted
from studies.models import ExitReason, Group
from studies.operators.models import Operator
from studies.questionnaires.scores import scores_of
from studies.results import INVALID


def methods(sample: Sample) -> list[str]:
    protocol, are_people = Protocol(sample.study), not sample.study.is_simulated
    paragraphs = [
        [_people(sample), people.demographics_in_words(sample), protocol.consent * are_people],
        [protocol.design, sample.balance_words],
        [protocol.procedure],
        [protocol.exclusions, _losses(sample)],
        [protocol.measures, _reliability(sample)],
        [scoring(sample)],
        [protocol.models],
        [protocol.rankings],
    ]
    return [" ".join(filter(None, parts)) for parts in paragraphs]


def _people(sample: Sample) -> str:
    study = sample.study
    enrolled = study.participants.enrolled()
    tally = enrolled.tally()
    analysed = tally[Group.KEPT]
    if study.is_simulated:
        return f"The {analysed:,} participants are simulated. {HOW_SIMULATED}"
    withdrew = enrolled.filter(withdrew_after=ExitReason.FINISHED, excluded_at=None).count()
    playing, by_rule = tally[Group.TAKING_PART], enrolled.filter(excluded_by_rule=True).count()
    fates = [
        *[f"{_were(by_rule)} excluded by the study's rules"] * bool(by_rule),
        f"{_were(tally[Group.EXCLUDED] - by_rule)} excluded by the researchers",
        f"{tally[Group.LEFT] - withdrew:,} did not finish",
        *[f"{withdrew:,} withdrew after finishing"] * bool(withdrew),
        *[f"{playing:,} {'is' if playing == 1 else 'are'} still taking part"] * bool(playing),
    ]
    used = set(enrolled.values_list("platform", flat=True))
    platforms = [one.title for name, one in PLATFORMS.items() if name in used]
    return (
        f"Of {counted(tally.total(), 'participant')} who consented, {listed(fates)}, which leaves "
        f"{analysed:,} to analyse." + f" They came by {listed(platforms)}." * bool(used - {"open"})
    )


def _were(count: int) -> str:
    return f"{count:,} {'was' if count == 1 else 'were'}"


def _losses(sample: Sample) -> str:
    faulted = sum(played.gap in INVALID for played in sample.episodes)
    words = f"That happened to {faulted:,} of {counted(len(sample.episodes), 'game')}."
    if sample.study.has_operators:
        absent = sum(played.gap == Episode.Fault.OPERATOR for played in sample.episodes)
        words += f" Of those, {absent:,} lacked their operator." * bool(faulted)
        seated = Operator.objects.filter(seats__episode__in=sample.stored).distinct().count()
        words += f" The games were dealt to {counted(seated, 'operator')}." * bool(seated)
    left = sample.study.participants.enrolled().filter(exit_reason=ExitReason.FAILED_CHECK).count()
    words += f" Of those who did not finish, {left:,} failed a check or the tutorial." * bool(left)
    return f"{words} {attrition.in_words(sample)}" if sample.study.is_between else words


def _reliability(sample: Sample) -> str:
    cases = Cases(sample)
    alphas = [
        f"{DECIMAL(alpha)} for {score.name}"
        for score in scores_of(cases.questions)
        if (alpha := questionnaires.alpha_of(cases, score).value) is not None
    ]
    return f"Cronbach's alpha was {listed(alphas)}." * bool(alphas)


def scoring(sample: Sample) -> str:
    study = sample.study
    averaged = ", whose scores were averaged" * (len(sample.judges) > 1)
    role = (
        f"This is a secondary analysis: the study was set up with {listed(study.judges)}."
        if sample.is_secondary
        else "That choice was fixed before the first participant began."
    )
    names = [*sample.judges, study.interpreter, *(one.name for one in sample.assistants)]
    return (
        f"Each of an assistant's lines was judged on five dimensions by {sample.judge_words}"
        f"{averaged}. {role} A line scores 0 if it is not grounded in the true state, and "
        "otherwise the mean of the other dimensions that apply. Interaction quality is the mean "
        f"over the lines{' of the episodes behind a rank' * bool(study.ranked_assistants)}. "
        f"An episode has no score if the assistant said nothing, if under {LEAST_COVERAGE:.0%} of "
        "its lines could be scored, or if it was left out for a fault. Lines were read by "
        f"{study.model_interpreter or 'a grammar'}."
        + " The models' prompts are given in full."
        * any(map(is_model, names))
    )
