from typing import Any

from django import forms

from studies.replay.models import Video
from studies.replay.video.script import DEFAULT_SPEED, TAIL_SECONDS

SPEEDS = (1, 2, 4, 10, 100)
LONGEST_SECONDS = 10 * 60  # it is kept in the database, and others wait their turn


class VideoForm(forms.Form):
    format = forms.ChoiceField(choices=Video.Format.choices)
    speed = forms.TypedChoiceField(coerce=int)

    def __init__(self, play_seconds: float, *args: Any) -> None:
        super().__init__(*args)
        speeds = [speed for speed in SPEEDS if play_seconds / speed <= LONGEST_SECONDS][:4]
        field = self.fields["speed"]
        assert isinstance(field, forms.ChoiceField)
        field.choices = [(speed, _label(speed, play_seconds)) for speed in speeds]
        field.initial = DEFAULT_SPEED


def _label(speed: int, play_seconds: float) -> str:
    minutes, seconds = divmod(round(play_seconds / speed) + TAIL_SECONDS, 60)
    return f"{speed}\N{MULTIPLICATION SIGN}, lasts {minutes}:{seconds:02}"
