"""Which runs may leave this site, in an archive or as static pages."""

import msgspec

from simulators.core.errors import BadInputError
from simulators.providers.endpoint import without_any_key
from studies.runs.models import Run
from studies.runs.progress import progress


def check_finished(run: Run) -> None:
    if run.mirrors_a_study:
        raise BadInputError(
            f"Run {run.pk} plays a study's games again, and no suite. It stays with its study."
        )
    if not Run.objects.finished().filter(pk=run.pk).exists():
        state = progress(run).state
        state = "interrupted" if state == "finished" else state
        raise BadInputError(f"Run {run.pk} is not finished ({state}), so its figures are partial.")


def check_shareable(run: Run, *, share_population: bool) -> None:
    check_finished(run)
    if run.study_id and not share_population:
        raise BadInputError(
            f"Run {run.pk}'s users were fitted to a study, so only that study's researchers see it."
            " Add --share-population to let it out, with the population's rates and source."
        )
    # What models said was cleaned as it was logged. What a researcher typed was not.
    typed = msgspec.json.encode([run.stored_conditions, run.other_judges]).decode()
    if without_any_key(typed) != typed:
        raise BadInputError(
            f"A prompt or a URL of run {run.pk} holds the value of an _API_KEY variable."
            " If that is no secret, unset the variable and try again."
        )
