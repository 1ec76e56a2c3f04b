"""A rater's pages."""

from functools import cached_property
from typing import Any

from django import forms
from django.utils import timezone

from simulators.core.errors import LogError
from studies.participants.page import Page
from studies.rating.clips import clip, logs_of
from studies.rating.forms import LEFT, LineForm, PairForm
from studies.rating.models import CHOICE, FIRST, NEITHER, PAIRS, SECOND, Item, Label


class RatersPage(Page):
    def submit(self, answers: dict[str, Any]) -> bool:
        # They will skip these, which must go to others if their source is shared again.
        unanswered = self.participant.labels.filter(answered_at=None)
        unanswered.exclude(item__in=Item.objects.available(self.study)).delete()
        return True


class Guide(RatersPage):
    template = "rater_guide"

    def context(self, form: forms.Form) -> dict[str, Any]:
        return {
            "is_pairs": self.study.activity_settings["unit"] == PAIRS,
            "rubric": LineForm(),
            "count": self.participant.labels.count(),
        }


class Labelling(RatersPage):
    """One item. The step names it, so a rater can ask for no other."""

    template = "label"
    is_large = True

    @cached_property
    def label(self) -> Label | None:
        """None if it has been withdrawn since it was dealt."""
        own = self.participant.labels.filter(item__in=Item.objects.available(self.study))
        return own.filter(position=self.step.position).select_related("item").first()

    @property
    def is_skipped(self) -> bool:
        return self.label is None

    @property
    def form_class(self) -> type[forms.Form]:
        if self.label is None or ("unshown" in self.request.POST and not self._clips):
            return forms.Form
        return PairForm if self.study.activity_settings["unit"] == PAIRS else LineForm

    @cached_property
    def _clips(self) -> list[Any]:
        if self.label is None:
            return []
        try:
            clips = [clip(log, self.label.item.call) for log in logs_of(self.label.item)]
        except LogError as error:
            self.study.alert(
                "fault", f"{self.label.item} does not replay, so nobody rates it: {error}"
            )
            return []
        return clips[::-1] if self.label.is_swapped else clips

    def arrive(self) -> None:
        self.participant.labels.filter(position=self.step.position).update(shown_at=timezone.now())

    def context(self, form: forms.Form) -> dict[str, Any]:
        positions = list(self.participant.labels.values_list("position", flat=True))
        return super().context(form) | {
            "clips": list(zip("AB", self._clips, strict=False)),
            "number": sum(position <= self.step.position for position in positions),
            "count": len(positions),
        }

    def submit(self, answers: dict[str, Any]) -> bool:
        if self.label and answers:
            if side := answers.pop("side", None):
                is_first = (side == LEFT) != self.label.is_swapped
                answers[CHOICE] = side if side == NEITHER else FIRST if is_first else SECOND
            this = Label.objects.filter(pk=self.label.pk)
            this.update(answers=answers, answered_at=timezone.now())
        return super().submit(answers)
