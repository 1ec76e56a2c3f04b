"""A rating study's settings, and its answers to what the rest of the site asks."""

from collections import Counter
from collections.abc import Iterable
from random import Random
from typing import Any

from django import forms
from django.contrib.auth.models import User
from django.db.models import Max

from simulators.core.errors import BadInputError
from studies.design import defaults
from studies.figures.components import counted
from studies.models import Kind, Participant, Study
from studies.models.activity import Activity
from studies.rating import dealing, export, sampling
from studies.rating.models import LINES, PAIRS, Item, Label
from studies.rating.pages import Guide, Labelling
from studies.rating.sources import runs_for, sources, studies_for
from studies.runs.models import Run

MOST_SOURCES = 20


class Rating(Activity):
    title = "Rating study"
    about = (
        "People rate lines of your runs and studies, or choose between two episodes, and you learn "
        "whether a judge can stand in for them"
    )
    stage = "Rating"
    analysis_page = "rating_analysis"
    pages = {"guide": Guide, "item": Labelling}
    defaults = {"consent_text": defaults.RATERS_CONSENT_TEXT, "failed_checks_allowed": 1}

    def fields(self, user: User) -> dict[str, forms.Field]:
        # Raters' work must not depend on a colleague's access, so the owner must see a source too.
        owner = self.study.owner
        runs = runs_for(user).filter(pk__in=runs_for(owner).values("pk"))
        studies = studies_for(user).filter(pk__in=studies_for(owner))
        ticks = {"required": False, "initial": [], "widget": forms.CheckboxSelectMultiple}
        return {
            "unit": forms.ChoiceField(
                label="Raters see",
                choices={LINES: "A line, and answer the rubric", PAIRS: "Two episodes, and choose"},
                initial=LINES,
            ),
            "items": _number("Items", 120, 5000, "As many from each assistant in each world."),
            "raters_per_item": _number("Raters for each item", 3, 20, "Also after dropouts.", 2),
            "items_each": _number("Items for each rater", 20, 200, "The last may get fewer."),
            "checks_each": _number("Attention checks for each", 4, 12, "From the check set.", 0),
            "runs": forms.TypedMultipleChoiceField(
                label="From these runs",
                choices=[(run.pk, f"{run}, latency {run.latency_words}") for run in runs],
                coerce=int,
                help_text="" if runs else "You have no run with episodes yet.",
                **ticks,  # type: ignore[arg-type]
            ),
            "studies": forms.MultipleChoiceField(
                label="From these studies",
                choices=[(study.slug, f"{study} ({study.slug})") for study in studies],
                help_text="Only those whose consent page said that replays may be shown to raters.",
                **ticks,  # type: ignore[arg-type]
            ),
        }

    def check(self, user: User) -> None:
        runs, studies = self.settings["runs"], self.settings["studies"]
        if not 0 < len(runs) + len(studies) <= MOST_SOURCES:
            raise BadInputError(f"Choose from 1 to {MOST_SOURCES} runs and studies to sample from.")
        hidden = [f"run {id}" for id in runs if not runs_for(user).filter(pk=id).exists()]
        hidden += [slug for slug in studies if not studies_for(user).filter(slug=slug).exists()]
        if hidden:
            raise BadInputError(f"{user} may not show {hidden[0]} to raters.")
        found, wanted = len(self._sample()), self.settings["items"]
        if found < wanted:
            what = "line" if self.settings["unit"] == LINES else "pair"
            how = " A pair is one scenario with two assistants." * (what == "pair")
            raise BadInputError(
                f"The sources have {counted(found, what)}, and you ask for {wanted:,}. Ask for "
                f"fewer items, or add a source.{how}"
            )

    def prepare(self) -> None:
        """Draw the sample, from the sources as they are now."""
        earlier = self.study.rating_items
        earlier.filter(labels=None).delete()
        earlier.update(is_retired=True)
        items = self._sample()
        checks = sampling.pair_checks if self.settings["unit"] == PAIRS else sampling.line_checks
        worlds = sorted({item.world for item in items})
        items += (
            checks(worlds, self.settings["checks_each"]) if self.settings["checks_each"] else []
        )
        first = earlier.aggregate(last=Max("number", default=0))["last"] + 1
        for number, item in enumerate(items, start=first):
            item.study, item.number = self.study, number
        Item.objects.bulk_create(items)

    def _sample(self) -> list[Item]:
        found = sources(
            list(Run.objects.filter(pk__in=self.settings["runs"]).order_by("pk")),
            list(Study.objects.filter(slug__in=self.settings["studies"]).order_by("pk")),
        )
        sample = sampling.sample_pairs if self.settings["unit"] == PAIRS else sampling.sample_lines
        return sample(found, self.settings["items"], Random(self.study.seed))

    def move_to(self, earlier_draft: Study) -> None:
        self.study.rating_items.update(study=earlier_draft)

    def facts(self) -> list[tuple[str, str]]:
        settings, items = self.settings, Item.objects.sampled(self.study)
        strata = Counter(items.values_list("assistant", "other_assistant", "world"))
        labels = strata.total() * settings["raters_per_item"]
        raters = max(settings["raters_per_item"], -(-labels // settings["items_each"]))
        named = [*(f"run {id}" for id in settings["runs"]), *settings["studies"]]
        return [
            ("Activity", f"Rating {settings['unit']} from {', '.join(named)}"),
            (
                "Sample",
                "\n".join(
                    f"{' against '.join(filter(None, (one, other)))}, {world}: {count}"
                    for (one, other, world), count in sorted(strata.items())
                )
                + "\nIt is drawn again at opening." * (not self.study.is_frozen),
            ),
            (
                "Raters",
                f"{settings['raters_per_item']} for each item. With {settings['items_each']} items "
                f"and {counted(settings['checks_each'], 'check')} each, that takes about {raters}.",
            ),
        ]

    @property
    def worlds(self) -> list[str]:
        return sorted(set(self.study.rating_items.values_list("world", flat=True)))

    @property
    def summary(self) -> str:
        what = "short replays to rate" if self.settings["unit"] == LINES else "pairs of replays"
        return f"Up to {len(self.steps()) - 1} {what}"

    def steps(self) -> list[tuple[str, int, int]]:
        most = (
            min(self.settings["items"], self.settings["items_each"]) + self.settings["checks_each"]
        )
        return [("guide", 0, 0), *(("item", 0, position) for position in range(1, most + 1))]

    def has_room_for(self, participant: Participant | None) -> bool:
        free = dealing.open_items(self.study)
        if participant is None:
            return bool(free)
        own = participant.labels.filter(item__in=Item.objects.sampled(self.study))
        return free.issuperset(own.values_list("item", flat=True))

    def admit(self, participant: Participant) -> None:
        dealing.deal(participant)

    def checks(self, participant: Participant) -> list[bool]:
        labels = participant.labels.exclude(item__check_question="").select_related("item")
        return [label.passed for label in labels if label.passed is not None]

    def erase(self, participant: Participant) -> None:
        participant.labels.all().delete()

    def progress(self, kind: str) -> list[tuple[str, str]]:
        items, wanted = Item.objects.sampled(self.study), self.settings["raters_per_item"]
        people = self.study.participants.filter(kind=kind).holding_a_place()
        labels = Label.objects.filter(item__in=items, participant__in=people)
        done = Counter(labels.exclude(participant__exit_reason="").values_list("item", flat=True))
        total = items.count()
        return [
            (
                "items with all their raters",
                f"{sum(n >= wanted for n in done.values())} of {total}",
            ),
            ("valid labels", f"{done.total()} of {total * wanted}"),
            ("dealt to those taking part", str(labels.count() - done.total())),
        ]

    def progress_of(self, participant: Participant) -> str:
        own = participant.labels
        return f"{own.exclude(answered_at=None).count()} of {counted(own.count(), 'item')}"

    def tables(self) -> list[Any]:
        return export.tables(self.settings["unit"])

    def rows(self, kind: str) -> Iterable[tuple[Any, dict[str, object]]]:
        return export.rows(self.study, Kind(kind))


def _number(label: str, initial: int, most: int, help_text: str, least: int = 1) -> forms.Field:
    return forms.IntegerField(
        label=label, initial=initial, min_value=least, max_value=most, help_text=help_text
    )
