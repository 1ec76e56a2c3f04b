from typing import Any

from django import forms
from django.contrib.auth.models import User

from simulators.core.errors import BadInputError
from simulators.worlds import all_tasks
from studies.design import checks
from studies.design.fields import Lines, YesNo, complaining
from studies.design.set_up_file import DESIGN, OF_EVERY_STUDY
from studies.models import Study
from studies.runs.profiles import check_interpreter


class StudyForm(forms.ModelForm[Study]):
    tasks = forms.MultipleChoiceField(
        choices=lambda: [(id, id) for id in all_tasks()],
        error_messages={"required": "Choose at least one task."},
    )
    rank_each_round = YesNo(
        "Ranking",
        "If each person meets two assistants.",
        yes="After each round",
        no="Once, at the end",
    )
    push_to_talk = YesNo(
        "Talking to the assistant",
        "The browser's speech recognition may send audio to its maker.",
        no="By typing",
        yes="By typing or push-to-talk",
    )
    looks_during_delay = YesNo(
        "While a reply is delayed",
        "If it waits, a delay also makes it look less often.",
        yes="The assistant looks on",
        no="The assistant waits",
    )
    tutorial_required = YesNo(
        "Tutorial",
        "Who fails a required one three times leaves.",
        no="Two tries",
        yes="Must be won",
    )
    exclude_flagged = YesNo(
        "Flagged people",
        "Leaving them out frees their places. Their pay is yours to decide.",
        yes="Are left out",
        no="Are counted",
    )
    judges = Lines(
        longest=200,
        help_text="One a line: rule, or provider/model. Their mean is the primary metric.",
    )
    prepared_lines = Lines(
        longest=checks.LONGEST_PREPARED_LINE,
        required=False,
        help_text="One a line, on the keys 1 to 9. Start one with ! to send it as a warning.",
    )
    allows_rating = YesNo(
        "Replays in a later rating study",
        "Allowing them adds a sentence to the consent page.",
        no="May not be shown",
        yes="May be shown to raters",
    )
    seen = forms.CharField(required=False, widget=forms.HiddenInput)

    class Meta:
        model = Study
        fields = [name for name in DESIGN if not name.startswith("activity")]
        labels = {
            "tick_seconds": "Tick length (s)",
            "time_limit_s": "Time limit (s)",
            "minimum_delay_s": "Minimum delay (s)",
            "pause_allowance_s": "Pause allowance (s)",
            "instructions": "Instructions (optional)",
            "debrief": "Debrief (optional)",
            "text_format": "Consent and instructions are in",
            "condition_parameter": "Condition from the link's parameter",
            "card": "The task's card is shown",
            "card_preview_s": "For how long (s)",
            "slips": "Staged slips in a game",
            "plan_changes": "Changes of plan in a game",
            "operator_wait_s": "Longest wait for an operator (s)",
            "fewest_commands": "Fewest commands in a game",
            "failed_checks_allowed": "Attention checks that may be failed",
        }
        help_texts = {
            "title": "Participants see it, so name no model here or in your other texts.",
            "rounds": "One game with each assistant that a person meets.",
            "tick_seconds": "One step of play. The benchmark uses 1.2.",
            "time_limit_s": "For each game. Be generous.",
            "minimum_delay_s": "So that speed gives no one away. An added delay comes on top.",
            "pause_allowance_s": "A longer absence in a game is a dropout.",
            "interpreter": "grammar, or a provider/model that reads advice and unclear commands.",
            "voice": "Every line is captioned too.",
            "consent_text": "Add your institution, a contact and your ethics approval.",
            "instructions": "On a page of its own before the tutorial.",
            "debrief": "Everybody who played reads it on their last page, however they leave.",
            "condition_parameter": "Blank assigns at random, in balanced blocks.",
            "operator_wait_s": "The participant then goes on, and that game is left out.",
            "slips": "Such as a hand that takes the look-alike.",
            "fewest_commands": "Who gives fewer in most games, and loses those, is flagged.",
            "failed_checks_allowed": "Who fails more is flagged.",
        }
        widgets = {
            "consent_text": forms.Textarea({"rows": 12}),
            "instructions": forms.Textarea({"rows": 4}),
            "debrief": forms.Textarea({"rows": 4}),
        }

    def __init__(self, *args: Any, user: User, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.user, self.admin = user, user.is_superuser
        self._activity_names: list[str] = []
        if activity := self.instance.other_activity:
            shared = (*OF_EVERY_STUDY, *activity.study_fields, "seen")
            own = activity.fields(user)
            self.fields = {name: self.fields[name] for name in shared} | own
            self.initial.update(activity.settings)
            self._activity_names = [*own, *activity.study_fields]

    @property
    def activity_fields(self) -> list[forms.BoundField]:
        return [self[name] for name in self._activity_names]

    def clean_prepared_lines(self) -> list[str]:
        lines: list[str] = self.cleaned_data["prepared_lines"]
        with complaining():
            checks.check_prepared_lines(lines)
        return lines

    def clean_tasks(self) -> list[str]:
        """In the order that they had, which the picker does not show."""
        chosen, earlier = (
            self.cleaned_data["tasks"],
            self.instance.tasks if self.instance.pk else [],
        )
        tasks = list(dict.fromkeys([*(id for id in earlier if id in chosen), *chosen]))
        if len(tasks) > checks.MOST_TASKS:
            raise forms.ValidationError(f"A study has up to {checks.MOST_TASKS} tasks.")
        return tasks

    def clean_judges(self) -> list[str]:
        judges: list[str] = self.cleaned_data["judges"]
        with complaining():
            checks.check_judges(judges, admin=self.admin)
        return judges

    def clean_interpreter(self) -> str:
        name: str = self.cleaned_data["interpreter"]
        with complaining():
            check_interpreter(name, admin=self.admin)
        return name

    def clean(self) -> None:
        super().clean()
        if activity := self.instance.other_activity:
            if not self.errors:
                own = activity.fields(self.user)
                self.instance.activity_settings = {name: self.cleaned_data[name] for name in own}
                with complaining():
                    type(activity)(self.instance).check(self.user)
            return
        if self.cleaned_data.get("design") != Study.Subjects.BETWEEN:
            self.errors.pop("condition_parameter", None)  # the page hides it
            self.cleaned_data["condition_parameter"] = ""
        tasks, tick, limit = map(self.cleaned_data.get, ("tasks", "tick_seconds", "time_limit_s"))
        if tasks and tick and limit:
            try:
                checks.check_time_limit(tasks, tick, limit)
            except BadInputError as error:
                self.add_error("time_limit_s", str(error))
