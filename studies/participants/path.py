"""The participant's path as a list of steps. The server holds their place on it."""

from typing import NamedTuple, Self

from studies.models import WHOLE_STUDY, Participant, Question, Study

STAGES = {
    "Welcome": ("consent", "device", "questions", "preferences", "instructions"),
    "Practice": ("tutorial",),
    "Games": ("wait", "play", "rate", "rank", "round"),
    "Finish": ("closing", "exit"),
}


class Step(NamedTuple):
    page: str
    round: int = 0
    position: int = 0  # of a game in its round, from 1; of a tutorial's world, from 0

    def __str__(self) -> str:
        return f"{self.page}:{self.round}:{self.position}".removesuffix(":0").removesuffix(":0")

    @classmethod
    def parse(cls, text: str) -> Self:
        page, *numbers = text.split(":")
        return cls(page, *map(int, numbers))

    @property
    def words(self) -> str:
        if self.page == "tutorial" and self.position:
            return f"tutorial {self.position + 1}"
        if self.page == "round":
            return f"questions, round {self.round}"
        if not self.round and self.position:
            return f"{self.page} {self.position}"
        round = f", round {self.round}" if self.round else ""
        return f"{self.page}{round}{f', game {self.position}' if self.position else ''}"


EXIT = Step("exit")


def steps(study: Study) -> list[Step]:
    path, moments = [Step("device")], set(study.questions.values_list("moment", flat=True))
    # They may screen people out, so they come before any work.
    if Question.Moment.BEFORE in moments:
        path.append(Step("questions"))
    if (activity := study.other_activity) is None:
        path.append(Step("preferences"))
    if study.instructions:
        path.append(Step("instructions"))
    if activity:
        return [*path, *map(Step._make, activity.steps()), Step("closing"), EXIT]
    path += [Step("tutorial", 0, index) for index in range(len(study.worlds))]
    games, is_ranked = study.games_a_round, bool(study.ranked_assistants)
    waits = study.has_operators
    for round in range(1, study.rounds + 1):
        for position in range(1, games + 1):
            path += [Step("wait", round, position)] * waits
            path += [Step("play", round, position), Step("rate", round, position)]
        if is_ranked and study.rank_each_round:
            path.append(Step("rank", round))
        if Question.Moment.ROUND in moments:
            path.append(Step("round", round))
    if is_ranked and not study.rank_each_round:
        path.append(Step("rank", WHOLE_STUDY))
    return [*path, Step("closing"), EXIT]


def stages(study: Study) -> dict[str, tuple[str, ...]]:
    """The pages under each name of the progress bar."""
    if activity := study.other_activity:
        own = {activity.stage: tuple(activity.pages)}
        return {"Welcome": STAGES["Welcome"], **own, "Finish": STAGES["Finish"]}
    return STAGES


def after(study: Study, step: Step) -> Step:
    path = steps(study)
    return path[path.index(step) + 1]


def has_played(participant: Participant) -> bool:
    """Whether they got as far as a tutorial. It is known after a withdrawal too."""
    return Step.parse(participant.step).page not in STAGES["Welcome"]
