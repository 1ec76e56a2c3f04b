from functools import cache
from typing import Any

from django import forms

from simulators.assistants import registry
from simulators.core.errors import BadInputError
from simulators.worlds import all_tasks, find_task, reference_ticks
from studies.models import Assistant, Study
from studies.participants.orders import LETTERS

FEWEST_ASSISTANTS, MOST_ASSISTANTS = 2, len(LETTERS)


@cache
def shortest_play(task_id: str) -> int:
    return reference_ticks(find_task(task_id))


class StudyForm(forms.ModelForm[Study]):
    tasks = forms.MultipleChoiceField(
        choices=lambda: [(id, id) for id in all_tasks()],
        error_messages={"required": "Choose at least one task."},
    )
    rank_each_round = forms.TypedChoiceField(
        label="Ranking",
        choices=[(True, "After each round"), (False, "Once, at the end")],
        coerce=lambda value: value == "True",
        initial=True,
    )

    class Meta:
        model = Study
        fields = [
            *("title", "tasks", "rounds", "rank_each_round"),
            *("tick_seconds", "time_limit_s", "minimum_delay_s", "consent_text"),
        ]
        labels = {
            "tick_seconds": "Tick length (s)",
            "time_limit_s": "Time limit (s)",
            "minimum_delay_s": "Minimum delay (s)",
        }
        help_texts = {
            "title": "Participants see it, so name no model here or in the consent text.",
            "rounds": "A round is one game with each assistant.",
            "tick_seconds": "One step of the cook. The benchmark uses 1.2.",
            "time_limit_s": "For each game. Be generous.",
            "minimum_delay_s": "Holds faster replies back, so that speed gives no one away.",
            "consent_text": "Plain text. Add your institution, a contact and your ethics approval.",
        }
        widgets = {"consent_text": forms.Textarea({"rows": 10})}

    def clean(self) -> None:
        super().clean()
        tasks, tick, limit = map(self.cleaned_data.get, ("tasks", "tick_seconds", "time_limit_s"))
        if tasks and tick and limit:
            longest = max(tasks, key=shortest_play)
            needed = shortest_play(longest) * tick
            if limit < needed:
                title = find_task(longest).title
                self.add_error("time_limit_s", f"A flawless play of {title} takes {needed:.0f} s.")

    def task_tables(self) -> list[dict[str, Any]]:
        """For each world, tasks down the side and places along the top."""
        chosen, tasks = set(self["tasks"].value() or []), all_tasks()
        tables = []
        for world in dict.fromkeys(task.world for task in tasks.values()):
            own = [task for task in tasks.values() if task.world == world]
            places = {task.place: task.place_title for task in own}
            rows: dict[str, dict[str, Any]] = {task.title: dict.fromkeys(places) for task in own}
            for task in own:
                cell = {"task": task, "ticks": shortest_play(task.id), "chosen": task.id in chosen}
                rows[task.title][task.place] = cell
            tables.append({"world": world, "places": places.values(), "rows": rows.items()})
        return tables


class KeyVariableInput(forms.TextInput):
    def format_value(self, value: Any) -> str | None:
        # Anything else may be the key itself, pasted by mistake: it is not sent back in the page.
        return str(value) if str(value).endswith("_API_KEY") else None


class AssistantForm(forms.ModelForm[Assistant]):
    frames = forms.IntegerField(label="Frames in a call", min_value=1, max_value=32, initial=8)
    max_tokens = forms.IntegerField(label="Token limit", min_value=1, required=False)
    base_url = forms.CharField(label="Chat Completions URL", max_length=300, required=False)
    key_variable = forms.CharField(max_length=100, required=False, widget=KeyVariableInput)

    class Meta:
        model = Assistant
        fields = ["name", "added_delay_s", "title"]
        labels = {
            "name": "Assistant",
            "added_delay_s": "Added delay (s)",
            "title": "Name in results",
        }
        widgets = {
            "name": forms.TextInput({"list": "assistant-names", "placeholder": "openai/MODEL"}),
            "title": forms.TextInput({"placeholder": "optional"}),
        }

    def __init__(self, *args: Any, may_set_endpoint: bool, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        # Whoever sets the URL decides where the server's keys are sent.
        if not may_set_endpoint:
            del self.fields["base_url"], self.fields["key_variable"]

    def has_changed(self) -> bool:
        """A row that a preset filled in counts, although the researcher left it alone."""
        return bool(self["name"].data)

    def full_clean(self) -> None:
        super().full_clean()
        if self.is_bound and self.has_changed() and not self.errors:
            self._check_assistant()

    def _check_assistant(self) -> None:
        name, delay = registry.split_delay(self.instance.name)
        self.instance.name = name
        options = ("frames", "max_tokens", "base_url", "key_variable")
        self.instance.options = {k: v for k, v in self.cleaned_data.items() if k in options}
        self.instance.added_delay_s += delay
        try:
            registry.check(self.instance.settings())
        except BadInputError as error:
            self.add_error(None, str(error))


class BaseAssistantFormSet(forms.BaseFormSet[AssistantForm]):
    def assistants(self) -> list[Assistant]:
        kept = (form for form in self.forms if not form["DELETE"].data)
        return [form.instance for form in kept if form.has_changed()]

    def clean(self) -> None:
        if any(self.errors):
            return
        names = [str(assistant) for assistant in self.assistants()]
        if not FEWEST_ASSISTANTS <= len(names) <= MOST_ASSISTANTS:
            raise forms.ValidationError(
                f"A study compares {FEWEST_ASSISTANTS} to {MOST_ASSISTANTS} assistants."
            )
        if twice := [name for name in names if names.count(name) > 1]:
            raise forms.ValidationError(f"Two are called {twice[0]}. Give one a name in results.")


AssistantFormSet = forms.formset_factory(
    AssistantForm, BaseAssistantFormSet, extra=0, can_delete=True, max_num=50, absolute_max=50
)
