"""The participant's path as a list of steps. The server holds their place on it."""

from typing import NamedTuple, Self

from studies.models import WHOLE_STUDY, Study

STAGES = {
    "Welcome": ("consent", "device", "preferences"),
    "Practice": ("tutorial",),
    "Games": ("play", "rate", "rank"),
    "Finish": ("closing", "exit"),
}


class Step(NamedTuple):
    page: str
    round: int = 0
    position: int = 0

    def __str__(self) -> str:
        return f"{self.page}:{self.round}:{self.position}".removesuffix(":0").removesuffix(":0")

    @classmethod
    def parse(cls, text: str) -> Self:
        page, *numbers = text.split(":")
        return cls(page, *map(int, numbers))

    @property
    def words(self) -> str:
        round = f", round {self.round}" if self.round else ""
        return f"{self.page}{round}{f', game {self.position}' if self.position else ''}"


def steps(study: Study) -> list[Step]:
    path = [Step("device"), Step("preferences"), Step("tutorial")]
    games = study.assistants.count()
    for round in range(1, study.rounds + 1):
        for position in range(1, games + 1):
            path += [Step("play", round, position), Step("rate", round, position)]
        if study.rank_each_round:
            path.append(Step("rank", round))
    if not study.rank_each_round:
        path.append(Step("rank", WHOLE_STUDY))
    return [*path, Step("closing"), Step("exit")]


def after(study: Study, step: Step) -> Step:
    path = steps(study)
    return path[path.index(step) + 1]
