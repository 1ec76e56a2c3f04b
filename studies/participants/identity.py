"""Reading who has come from a link, and turning their platform id into a secret of ours."""

import hmac
import re
from dataclasses import dataclass, field

from django.http import QueryDict

from studies.design.platforms import PLATFORMS
from studies.models import Kind, Recruit, Study

# Wide enough for every platform's ids. None of them can pass for a formula or break a CSV line.
_ID = re.compile(r"[A-Za-z0-9][A-Za-z0-9_.@+=-]{0,99}")
# What is left in a link when a placeholder or a script has failed. Many people would share it.
_NOT_IDS = re.compile(r"null|none|nil|nan|undefined|x+|id|survey_code|prolific_pid", re.IGNORECASE)
_RANDOM = re.compile(r"(?=.*\d)(?=.*[a-f])[0-9a-f-]{24,}", re.IGNORECASE)
_MTURK_PREVIEW = "ASSIGNMENT_ID_NOT_AVAILABLE"
_TRIAL = re.compile(r"test|preview([_-].*|\d*)", re.IGNORECASE)
_PROLIFIC_PREVIEW_SESSION = re.compile(r"0[0-9a-z]{4,15}")  # a real one has 24 digits
_CODE_LETTERS = "BCDFGHJKMNPQRSTVWXZ"


@dataclass(frozen=True, slots=True)
class Identity:
    platform_id: str
    parameters: dict[str, str] = field(default_factory=dict)


def is_unaccepted(query: QueryDict) -> bool:
    """Whether a worker on Mechanical Turk is only looking at the task."""
    return _MTURK_PREVIEW in query.getlist("assignmentId")


def is_preview(query: QueryDict, study: Study, identity: Identity) -> bool:
    """Whether it is the researcher, trying the study from their platform."""
    session = identity.parameters.get("SESSION_ID", "")
    return study.platform != "open" and bool(
        _TRIAL.fullmatch(identity.platform_id)
        or _TRIAL.fullmatch(session)
        or _PROLIFIC_PREVIEW_SESSION.fullmatch(session)
        or "workersandbox" in query.get("turkSubmitTo", "")
    )


def identity_in(query: QueryDict, platform_name: str, id_parameter: str) -> Identity | None:
    platform, id = PLATFORMS[platform_name], _only_id(query, id_parameter)
    if not id_parameter or id is None:
        return None
    # As the platform writes it, since its bonus file must.
    forms = (form for form in (id, id.lower(), id.upper()) if re.fullmatch(platform.id_shape, form))
    others = {name: _only_id(query, name) for name in platform.other_parameters}
    return Identity(next(forms, id), {name: value for name, value in others.items() if value})


def _only_id(query: QueryDict, name: str) -> str | None:
    # A platform may add its parameters to a link that has them already, filled in or not.
    values = {value.strip() for value in query.getlist(name)} - {name}
    ids = [value for value in values if _ID.fullmatch(value) and not _NOT_IDS.fullmatch(value)]
    return ids[0] if len({id.lower() for id in ids}) == 1 else None


def find_recruit(study: Study, kind: Kind, platform_id: str) -> Recruit | None:
    known = Recruit.objects.filter(participant__study=study, participant__kind=kind)
    same = known.filter(platform_id__iexact=platform_id).select_related("participant")
    return min(same, key=lambda one: one.platform_id != platform_id, default=None)


def is_guessable(recruit: Recruit) -> bool:
    """Whether knowing the id is too little to prove that it is theirs, as with SONA's numbers."""
    shape = PLATFORMS[recruit.participant.platform].id_shape
    id = recruit.platform_id
    return not (re.fullmatch(shape, id, re.IGNORECASE) or _RANDOM.fullmatch(id))


def secret_for(study: Study, link_code: str, platform_id: str) -> str:
    """The same in every browser, so that one id is one person wherever they open the link."""
    message = f"{link_code}/{platform_id}".encode(errors="replace")
    return hmac.digest(study.id_salt.encode(), message, "sha256").hex()[:32]


def resume_code(secret: str) -> str:
    """What somebody types to go on in another browser: ten letters, of 42 bits."""
    letters = "".join(
        _CODE_LETTERS[byte % len(_CODE_LETTERS)]
        for byte in hmac.digest(secret.encode(), b"resume", "sha256")[:10]
    )
    return f"{letters[:5]}-{letters[5:]}"


def is_resume_code(typed: str, secret: str) -> bool:
    letters = re.sub(r"[^A-Z]", "", typed.upper())
    return hmac.compare_digest(letters, resume_code(secret).replace("-", ""))
