"""A study's preregistration in Markdown, for the researcher to add their hypotheses to."""

import hashlib
import json
import re

from django.utils import timezone

from studies.analysis.methods import scoring
from studies.analysis.prompts import prompts_of
from studies.analysis.protocol import Protocol
from studies.analysis.sample import Sample
from studies.analysis.sections import power
from studies.design.counterbalancing import Counterbalancing
from studies.design.platforms import PLATFORMS
from studies.figures.components import counted
from studies.models import Study


def preregistration(study: Study) -> str:
    protocol = Protocol(study)
    nobody = Sample(study, people=study.participants.none())
    set_up = json.dumps(protocol.frozen["design"], indent=2, ensure_ascii=False)
    prose = {
        "State of the data": [_state(study, set_up)],
        "Hypotheses": [
            "TO FILL IN: each hypothesis, with the outcome, the two conditions and the direction.",
            "TO FILL IN: the primary outcome, from those under Measures. If you name none, the "
            "p-values that are corrected over all outcomes are the ones that count.",
        ],
        "Sample size": [_size(study), power.in_words(Counterbalancing.of(study), study.places)],
        "Design": [
            "From here on the text is in the past tense, since the methods will repeat it.",
            *(protocol.design, protocol.procedure, protocol.consent),
        ],
        "Exclusions": [protocol.exclusions, "Any exclusion by hand was reported with its reason."],
        "Measures": [protocol.measures, scoring(nobody)],
        "Analysis": [protocol.models, protocol.rankings],
    }
    parts = [f"# Preregistration: {_escaped(study.title)}"]
    for title, paragraphs in prose.items():
        parts += [f"## {title}", *(_escaped(one) for one in paragraphs if one)]
    for prompt in prompts_of(nobody):
        parts += [f"## {_escaped(prompt.title)}", _escaped(prompt.about), _fenced(prompt.text)]
    parts += ["## The set-up, with its texts and questions", _fenced(set_up)]
    return "\n\n".join(parts) + "\n"


def _state(study: Study, set_up: str) -> str:
    made = f"This was written on {timezone.now():%Y-%m-%d at %H:%M} UTC."
    if study.opened_at:
        consented = counted(study.participants.enrolled().count(), "participant")
        state = f"The study opened on {study.opened_at:%Y-%m-%d}, and {consented} had consented."
    else:
        state = "The study had not been opened, and no data had been collected other than pilots'."
    simulated = " Its participants are simulated, not people." * study.is_simulated
    return (
        f"{made} {state}{simulated} The set-up at the end has the fingerprint "
        f"{hashlib.sha256(set_up.encode()).hexdigest()[:16]}. A copy that is downloaded after "
        "opening has the same one if the set-up was not changed."
    )


def _size(study: Study) -> str:
    platform = f"Platform: {PLATFORMS[study.platform].title}."
    if study.places is None:
        return f"{platform} TO FILL IN: the sample size and when to stop. The study has no limit."
    return (
        f"{platform} Recruitment stops at {counted(study.places, 'valid completion')}. The "
        "place of somebody who leaves or is excluded is filled again."
    )


def _escaped(text: str) -> str:
    return re.sub(r"([\\`*_\[\]<>&~$|#])", r"\\\1", " ".join(text.split()))


def _fenced(text: str) -> str:
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", text))])
    return f"{fence}\n{text.strip()}\n{fence}"
