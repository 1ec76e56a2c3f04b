"""The shapes of CookSim's data files, and the checks across them."""

from functools import cached_property
from typing import Annotated, Literal, get_args

from msgspec import Meta

from simulators.core.data import Record
from simulators.worlds.cooksim.floor import COOKERS, floor_plan

Positive = Annotated[int, Meta(gt=0)]
Slug = Annotated[str, Meta(pattern=r"^[a-z][a-z0-9_]*$")]
Words = Annotated[str, Meta(pattern=r"^[a-z]+( [a-z]+)?$")]
CookerKind = Literal["pot", "pan", "fryer"]
Theme = Literal["sage", "butter", "sky", "terracotta", "mint"]
THEMES: tuple[Theme, ...] = get_args(Theme)
Part = tuple[str, Literal["raw", "chopped", "cooked"]]


class Cooker(Record, frozen=True):
    kind: CookerKind
    holds: Positive
    ticks: Positive


class Ingredient(Record, frozen=True, omit_defaults=True):
    name: Words
    chop: bool = False
    cooker: CookerKind | None = None
    looks_like: str | None = None
    mass: bool = False
    plural: bool = False
    aliases: tuple[Words, ...] = ()


class Rules(Record, frozen=True, cache_hash=True):
    chop_ticks: Positive
    safe_ticks: Positive
    smoke_ticks: Positive
    overdue_ticks: Positive
    plate_holds: Positive
    cookers: tuple[Cooker, ...]
    ingredients: tuple[Ingredient, ...]

    def __post_init__(self) -> None:
        if sorted(cooker.kind for cooker in self.cookers) != sorted(COOKERS):
            raise ValueError(f"`cookers` must list each of {', '.join(COOKERS)} once")
        if self.overdue_ticks > self.safe_ticks:
            raise ValueError("`overdue_ticks` must not exceed `safe_ticks`")
        names = [word for food in self.ingredients for word in (food.name, *food.aliases)]
        for food in self.ingredients:
            if any(names.count(word) > 1 for word in (food.name, *food.aliases)):
                raise ValueError(f"`ingredients`: a name of {food.name} is used twice")
            if food.looks_like and food.looks_like not in names:
                raise ValueError(f"`looks_like` of {food.name}: no ingredient {food.looks_like}")

    def check(self, dish: "Dish") -> None:
        foods = {food.name: food for food in self.ingredients}
        if len(dish.parts) > self.plate_holds:
            raise ValueError(f"`parts` of {dish.name}: a plate holds {self.plate_holds}")
        for name, state in dish.parts:
            if name not in foods:
                raise ValueError(f"`parts` of {dish.name}: there is no ingredient {name}")
            if not {"raw": True, "chopped": foods[name].chop, "cooked": foods[name].cooker}[state]:
                raise ValueError(f"`parts` of {dish.name}: {name} cannot be {state}")


class Dish(Record, frozen=True, dict=True):
    name: Slug
    title: str
    parts: Annotated[tuple[Part, ...], Meta(min_length=1)]
    ordered: bool = False

    @cached_property
    def ingredients(self) -> list[str]:
        return list(dict.fromkeys(name for name, _ in self.parts))


class Kitchen(Record, frozen=True):
    name: Slug
    title: str
    theme: Theme
    map: tuple[str, ...]

    def __post_init__(self) -> None:
        try:
            floor_plan(self.map)
        except ValueError as error:
            raise ValueError(f"`map` of {self.name}: {error}") from error

    def fits(self, dish: Dish, rules: Rules) -> bool:
        plan = floor_plan(self.map)
        cookers = {food.name: food.cooker or "" for food in rules.ingredients}
        return (
            all(plan.of_kind(cookers[name]) for name, state in dish.parts if state == "cooked")
            and len(plan.of_kind("crate")) > len(dish.ingredients)
            # The planner relies on room for the plate and for every part.
            and len(plan.of_kind("counter")) > len(dish.parts)
        )


class Setup(Record, frozen=True):
    """All the data of one task."""

    rules: Rules
    dish: Dish
    kitchen: Kitchen
    crates: tuple[str, ...]

    def __post_init__(self) -> None:
        self.rules.check(self.dish)
        known = {food.name for food in self.rules.ingredients}
        if not self.kitchen.fits(self.dish, self.rules):
            raise ValueError(f"{self.dish.name} cannot be cooked in {self.kitchen.name}")
        if len(self.crates) != len(floor_plan(self.kitchen.map).of_kind("crate")):
            raise ValueError("`crates` must name one ingredient for each crate")
        if not set(self.dish.ingredients) <= set(self.crates) <= known:
            raise ValueError("`crates` must hold the dish's ingredients, and only known ones")
