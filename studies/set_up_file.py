"""A study's set-up as a file. docs/studies.md describes the format."""

from typing import Any

import msgspec

from studies.models import Study

VERSION = 1
DESIGN = (
    *("title", "consent_text", "instructions", "tasks", "rounds", "rank_each_round"),
    *("tick_seconds", "time_limit_s", "minimum_delay_s", "pause_allowance_s"),
    *("judges", "interpreter", "voice", "push_to_talk"),
)
QUESTION = (
    *("name", "moment", "kind", "text", "required"),
    *("points", "low", "high", "choices", "screens_out"),
)


def design_of(study: Study) -> dict[str, Any]:
    """All that opening freezes."""
    return {
        "version": VERSION,
        **{name: getattr(study, name) for name in DESIGN},
        "assistants": [
            {"title": a.title, "name": a.name, "added_delay_s": a.added_delay_s, **a.options}
            for a in study.assistants.all()
        ],
        "questions": list(study.questions.values(*QUESTION)),
    }


def frozen_form(study: Study) -> str:
    """The design, with everything that it takes from defaults and data files spelled out."""
    settings = [a.settings(study.minimum_delay_s) for a in study.assistants.all()]
    frozen = {
        "design": design_of(study),
        "assistant_settings": settings,
        "tasks": {id: study.task(id) for id in study.tasks},
        "tutorials": {world: study.tutorial(world) for world in study.worlds},
    }
    return msgspec.json.encode(frozen).decode()
