"""Reading who has come from a link, and turning their platform id into a secret of ours."""

import hmac
import re
from dataclasses import dataclass, field

from django.http import QueryDict

from studies.models import Study
from studies.recruitment.platforms import platform_of

# Wide enough for every platform's ids. None of them can pass for a formula or break a CSV line.
_ID = re.compile(r"[A-Za-z0-9][A-Za-z0-9_.@+=-]{0,99}")
# What is left in a link when a placeholder or a script has failed. Many people would share it.
_NOT_IDS = re.compile(r"null|none|nil|nan|undefined|x+|id|survey_code|prolific_pid", re.IGNORECASE)
_MTURK_PREVIEW = "ASSIGNMENT_ID_NOT_AVAILABLE"


@dataclass(frozen=True, slots=True)
class Identity:
    platform_id: str
    parameters: dict[str, str] = field(default_factory=dict)


def is_preview(query: QueryDict) -> bool:
    return _MTURK_PREVIEW in query.getlist("assignmentId")


def identity_in(query: QueryDict, study: Study) -> Identity | None:
    platform_id = _only_id(query, study.id_parameter) if study.id_parameter else None
    if platform_id is None:
        return None
    others = {name: _only_id(query, name) for name in platform_of(study).other_parameters}
    return Identity(platform_id, {name: value for name, value in others.items() if value})


def _only_id(query: QueryDict, name: str) -> str | None:
    # A platform may add its parameters to a link that has them already, filled in or not.
    values = {value.strip() for value in query.getlist(name)} - {name}
    ids = [value for value in values if _ID.fullmatch(value) and not _NOT_IDS.fullmatch(value)]
    return ids[0] if len(ids) == 1 else None


def secret_for(study: Study, link_code: str, platform_id: str) -> str:
    """The same in every browser, so that one id is one person wherever they open the link."""
    message = f"{link_code}/{platform_id}".encode(errors="replace")
    return hmac.digest(study.id_salt.encode(), message, "sha256").hex()[:32]
