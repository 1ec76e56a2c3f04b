"""The ready study that `demo` serves."""

from django.contrib.auth.models import User
from django.core.exceptions import ValidationError
from django.db import transaction

from simulators.assistants import human, registry
from simulators.core.errors import BadInputError
from simulators.worlds import find_world
from studies.design.defaults import CONSENT_TEXT, SCRIPTED_ASSISTANTS
from studies.design.lifecycle import ready_study
from studies.models import Assistant, Study

# A title and a task for each world. A world that is not here gets its last task.
SHOWPIECES = {
    "cooksim": ("Cook", "cooksim/fish_and_chips/cottage"),
    "vhsim": ("Clear up", "vhsim/clear_meal/canal"),
    "screensim": ("Set up a phone", "screensim/hire_car/everyday"),
}
DEFAULT_WORLD = next(iter(SHOWPIECES))
# Brisker than the benchmark's tick, which feels slow to somebody who is only having a look.
TICK_SECONDS = 0.6
PREPARED_LINES = ["!Stop, that is the wrong one. Put it back.", "Yes, that is right.", "Wait."]


@transaction.atomic
def demo_study(
    owner: User, names: list[str], frames: int, max_tokens: int | None, world: str = DEFAULT_WORLD
) -> Study:
    """The open demo with these assistants, made if there is none. Earlier data is never touched."""
    doing, task = SHOWPIECES.get(world) or ("Play", list(find_world(world).tasks())[-1])
    assistants = _assistants(names, frames, max_tokens)
    wanted = [assistant.settings() for assistant in assistants]
    for study in Study.objects.filter(is_demo=True, state=Study.State.OPEN, owner=owner):
        if (study.tasks, [each.settings() for each in study.assistants.all()]) == ([task], wanted):
            return study
    return ready_study(
        owner,
        assistants,
        title=f"{doing} with three assistants",
        is_demo=True,
        consent_text=f"{_disclosure(assistants)}\n\n{CONSENT_TEXT}",
        tasks=[task],
        tick_seconds=TICK_SECONDS,
        time_limit_s=240,
        operator_wait_s=30,
        prepared_lines=PREPARED_LINES if human.NAME in [one.name for one in assistants] else [],
    )


def _assistants(names: list[str], frames: int, max_tokens: int | None) -> list[Assistant]:
    if len(names) > len(SCRIPTED_ASSISTANTS) or len(set(names)) < len(names):
        raise BadInputError("The demo takes up to three different assistants.")
    others = [name for name in ("oracle", "sloppy", "oracle+6s") if name not in names]
    assistants = []
    for full_name in [*names, *others][:3] if names else SCRIPTED_ASSISTANTS:
        name, delay = registry.split_delay(full_name)
        options = {"frames": frames, "max_tokens": None if name == human.NAME else max_tokens}
        assistant = Assistant(name=name, added_delay_s=delay, options=options)
        registry.check(assistant.settings(), admin=True)
        try:
            assistant.clean_fields(exclude=["study"])
        except ValidationError as error:
            field, problems = next(iter(error.message_dict.items()))
            raise BadInputError(f"{field}: {problems[0]}") from error
        assistants.append(assistant)
    return assistants


def _disclosure(assistants: list[Assistant]) -> str:
    scripted = sum(assistant.is_scripted for assistant in assistants)
    who = ("None of its assistants is", "One of its assistants is", "Two of its assistants are")
    subject = who[scripted] if scripted < len(who) else "Its three assistants are"
    meaning = ": programs that read the game's true state, not AI models" if scripted else ""
    person = " One is a person, at the operator's console." * any(a.is_human for a in assistants)
    return f"This is a demo. {subject} scripted{meaning}.{person}"
