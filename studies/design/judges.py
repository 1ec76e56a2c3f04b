"""Whether a study's judges will do: the form's proposal, and the coverage in pilots."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_POST

from simulators.assistants.registry import BASELINES, split_delay
from simulators.providers.registry import api_of, is_local, is_model
from simulators.scoring.rubric import Quality
from studies.common.users import researcher
from studies.design.assistant_forms import AssistantFormSet
from studies.design.forms import StudyForm
from studies.models import Assistant, Kind, Study
from studies.results import results
from studies.runs.models import ModelProfile


@dataclass(frozen=True, slots=True)
class Proposal:
    judge: str  # empty if no model is known that could judge
    judges_itself: bool


def proposal(form: StudyForm, rows: Sequence[Any]) -> Proposal | None:
    """From the form as it stands, valid or not. None unless a model judge is lacking."""
    kept = (row for row in rows if not row["DELETE"].value())
    names = [split_delay((row["name"].value() or "").strip())[0] for row in kept]
    speak_freely = [name for name in names if name and name not in BASELINES]
    if not speak_freely or any(map(is_model, (form["judges"].value() or "").split())):
        return None
    profiles = ModelProfile.objects.order_by("name").values_list("name", flat=True)
    # A model may favour its own lines, so another comes first.
    known = sorted([*profiles, *filter(_could_judge, speak_freely)], key=lambda name: name in names)
    return Proposal(known[0], known[0] in names) if known else Proposal("", False)


def _could_judge(name: str) -> bool:
    api = api_of(name)
    return api is not None and not api.streams and not is_local(name)


@require_POST
def propose(request: HttpRequest) -> HttpResponse:
    """It is sent the whole form, as yet unsaved. With `accept`, that judge fills the field."""
    data, admin = request.POST.copy(), researcher(request).is_superuser
    if accepted := data.get("accept"):
        data["judges"] = accepted
    form = StudyForm(data, user=researcher(request))
    found = proposal(form, AssistantFormSet(data, form_kwargs={"admin": admin}).forms)
    context = {"form": form, "proposal": found, "accepted": accepted}
    return render(request, "design/judge_proposal.html", context)


def pilot_coverage(study: Study) -> list[tuple[Assistant, Quality]]:
    """Of each assistant that has spoken in a pilot's game that has been judged."""
    games = results(study, study.participants.filter(kind=Kind.PILOT)).episodes
    pooled = (
        (assistant, Quality.pooled(game.counts for game in games if game.assistant == assistant))
        for assistant in study.assistants.all()
    )
    return [(assistant, quality) for assistant, quality in pooled if quality.lines]
