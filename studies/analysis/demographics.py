"""Joins a platform's demographics file to a study's participants. The file is not kept."""

from django.db import transaction

from simulators.core.errors import BadInputError
from studies.analysis import subprocesses
from studies.analysis.demographics_file import read_demographics
from studies.figures.components import counted
from studies.models import ExitReason, Participant, Recruit, Study

LARGEST_FILE = 10_000_000


def add_demographics(study: Study, data: bytes) -> str:
    """Replace those of everybody who is in the file, and say what was done."""
    if len(data) > LARGEST_FILE:
        raise BadInputError(f"it is over {LARGEST_FILE // 1_000_000} MB")
    enrolled = study.participants.enrolled()
    ids = list(
        Recruit.objects.filter(participant__in=enrolled).values_list("platform_id", "participant")
    )
    if not ids:
        raise BadInputError("no participant has a platform id to join it by")
    file = subprocesses.call(read_demographics, data)
    found = {pk: file.people[id.lower()] for id, pk in ids if id.lower() in file.people}
    if not found:
        raise BadInputError("none of its ids is that of a participant of this study")
    # In each update, since somebody may withdraw meanwhile.
    staying = Participant.objects.exclude(exit_reason=ExitReason.WITHDREW)
    with transaction.atomic():
        joined = sum(staying.filter(pk=pk).update(demographics=own) for pk, own in found.items())
    counts = {
        "People in the file who are not participants here": len(
            file.people.keys() - {id.lower() for id, _ in ids}
        ),
        "Participants who are not in the file": len(ids) - len(found),
        "Passed over because they withdrew": len(found) - joined,
        "Impossible ages, taken as missing": file.impossible_ages,
    }
    return " ".join(
        [
            f"Demographics were added for {counted(joined, 'participant')}.",
            *(f"{words}: {count:,}." for words, count in counts.items() if count),
            *[f"Columns that were not kept: {len(file.skipped):,}."] * bool(file.skipped),
        ]
    )
