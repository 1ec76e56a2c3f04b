"""The "Try this assistant" button of the set-up form."""

from base64 import b64encode
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_POST

from simulators.bench.trial import QUESTION, try_assistant
from simulators.core.errors import BadInputError
from simulators.frames.errors import FrameError
from simulators.worlds import WORLDS
from studies.common.users import researcher
from studies.design.assistant_forms import AssistantForm


@require_POST
def try_row(request: HttpRequest, row: str) -> HttpResponse:
    """It is sent the whole form, as yet unsaved, and tries one row in the first chosen world."""
    form = AssistantForm(request.POST, prefix=row, admin=researcher(request).is_superuser)
    chosen = [id.partition("/")[0] for id in request.POST.getlist("tasks")]
    world = next(name for name in [*chosen, *WORLDS] if name in WORLDS)
    context: dict[str, Any] = {"question": QUESTION}
    if not form.is_valid():
        context["problems"] = [
            *(f"{field.label}: {error}" for field in form for error in field.errors),
            *form.non_field_errors(),
        ]
    else:
        try:
            context["trial"] = trial = try_assistant(form.instance.settings(), world)
        except (BadInputError, FrameError) as error:
            context["problems"] = [str(error)]
        else:
            jpegs = [content for content in trial.contents if isinstance(content, bytes)]
            context["words"] = [
                part if isinstance(part, str) else "[frame]" for part in trial.contents
            ]
            context["last_frame"] = b64encode(jpegs[-1]).decode() if jpegs else ""
    return render(request, "design/trial.html", context)
