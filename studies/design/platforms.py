"""One design serves every platform: an id parameter in, and a code and a URL for each exit."""

from dataclasses import dataclass, field
from urllib.parse import quote

from studies.models import Study


@dataclass(frozen=True, slots=True)
class Platform:
    title: str
    advice: str  # for the researcher
    id_parameter: str = ""
    id_placeholder: str = ""  # empty if the platform adds its parameters by itself
    other_parameters: dict[str, str] = field(default_factory=dict)  # with their placeholders
    return_url: str = ""  # for every exit that has none of its own
    needs_return_url: bool = False
    id_shape: str = ""  # a pattern, if its ids are long and random


PLATFORMS = {
    "open": Platform(
        "Open link",
        "Anybody with the link can take part, once in each browser. Name an id parameter to tell "
        "people apart by an id of your own.",
        id_placeholder="ID",
    ),
    "prolific": Platform(
        "Prolific",
        "Paste the link as the study's URL, and add each code below as a completion code there.",
        id_parameter="PROLIFIC_PID",
        id_placeholder="{{%PROLIFIC_PID%}}",
        other_parameters={"STUDY_ID": "{{%STUDY_ID%}}", "SESSION_ID": "{{%SESSION_ID%}}"},
        return_url="https://app.prolific.com/submissions/complete?cc={code}",
        id_shape="[0-9a-f]{24}",
    ),
    "sona": Platform(
        "SONA",
        "Paste the link as the Study URL. Then paste SONA's client-side completion URL below, for "
        "each exit that earns credit.",
        id_parameter="id",
        id_placeholder="%SURVEY_CODE%",
        needs_return_url=True,
    ),
    "connect": Platform(
        "CloudResearch Connect",
        "Paste the link as the project's URL; Connect adds the ids. Then paste its completion and "
        "screen-out redirects, or its codes, below.",
        id_parameter="participantId",
        other_parameters={"assignmentId": "", "projectId": ""},
        id_shape="[0-9A-F]{32}",
    ),
    "mturk": Platform(
        "Mechanical Turk",
        "Your task must pass workerId to the link, and ask for the code.",
        id_parameter="workerId",
        other_parameters={"assignmentId": "", "hitId": ""},
        id_shape=r"A(?=[A-Z]{0,12}\d)[0-9A-Z]{11,20}",
    ),
}


def platform_of(study: Study) -> Platform:
    return PLATFORMS[study.platform]


def recruiting_paths(study: Study) -> list[tuple[str, str]]:
    """The participant link, or one for each condition with its assistant's name."""
    if not study.condition_parameter:
        return [("", recruiting_path(study))]
    numbered = enumerate(study.assistants.all(), start=1)
    return [(str(one), recruiting_path(study, str(number))) for number, one in numbered]


def recruiting_path(study: Study, condition: str = "") -> str:
    """The participant link with the platform's placeholders, which must not be escaped."""
    platform = platform_of(study)
    parameters = {study.id_parameter: platform.id_placeholder} | platform.other_parameters
    parameters |= {study.condition_parameter: condition} if condition else {}
    query = "&".join(f"{name}={value}" for name, value in parameters.items() if name and value)
    return f"{study.participant_path}?{query}" if query else study.participant_path


def return_url(platform: Platform, exit: dict[str, str], platform_id: str) -> str:
    template = exit["url"] or platform.return_url
    filled = template.replace("{code}", quote(exit["code"], safe=""))
    return filled.replace("{id}", quote(platform_id, safe=""))
