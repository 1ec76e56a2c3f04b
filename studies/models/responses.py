"""What a participant is given to play, and what they make of it."""

from django.db import models

from studies.episodes.models import Episode
from studies.models.assistants import Assistant
from studies.models.participant import Participant
from studies.models.questions import Question

WHOLE_STUDY = 0  # the round of a ranking that is made once, at the end


class BlindLabel(models.Model):
    """How one assistant appears to one participant, in every round."""

    participant = models.ForeignKey(Participant, models.CASCADE, related_name="blind_labels")
    assistant = models.ForeignKey(Assistant, models.PROTECT, related_name="+")
    letter = models.CharField(max_length=1)  # empty for the control
    colour = models.CharField(max_length=20)

    class Meta:
        constraints = [models.UniqueConstraint("participant", "assistant", name="one_blind_label")]

    def __str__(self) -> str:
        return f"Assistant {self.letter}" if self.letter else "No assistant"


class Assignment(models.Model):
    """One episode that a participant is to play, and their rating of it."""

    participant = models.ForeignKey(Participant, models.CASCADE, related_name="assignments")
    round = models.PositiveSmallIntegerField()
    position = models.PositiveSmallIntegerField()
    blind_label = models.ForeignKey(BlindLabel, models.CASCADE, related_name="assignments")
    episode = models.OneToOneField(Episode, models.PROTECT, related_name="assignment")
    helpful = models.PositiveSmallIntegerField(null=True)
    timely = models.PositiveSmallIntegerField(null=True)

    class Meta:
        ordering = ["participant__number", "round", "position"]
        constraints = [
            models.UniqueConstraint("participant", "round", "position", name="one_episode_a_place")
        ]

    def __str__(self) -> str:
        return f"{self.participant}, round {self.round}, game {self.position}"


class Rank(models.Model):
    blind_label = models.ForeignKey(BlindLabel, models.CASCADE, related_name="ranks")
    round = models.PositiveSmallIntegerField()
    rank = models.PositiveSmallIntegerField()  # 1 is best

    class Meta:
        constraints = [models.UniqueConstraint("blind_label", "round", name="ranked_once")]

    def __str__(self) -> str:
        return f"{self.blind_label}: {self.rank}"


class Answer(models.Model):
    """An answer to an item of the researcher's own questions. One that was skipped has no row."""

    participant = models.ForeignKey(Participant, models.CASCADE, related_name="answers")
    question = models.ForeignKey(Question, models.PROTECT, related_name="answers")
    assignment = models.ForeignKey(Assignment, models.CASCADE, null=True, related_name="answers")
    round = models.PositiveSmallIntegerField(default=0)  # only if it is asked after each round
    item = models.PositiveSmallIntegerField(default=0)  # from 1, in a question that has several
    text = models.TextField()

    class Meta:
        ordering = ["pk"]
        constraints = [
            models.UniqueConstraint("assignment", "question", "item", name="answered_once_a_game"),
            models.UniqueConstraint(
                fields=["participant", "question", "round", "item"],
                condition=models.Q(assignment=None),
                name="answered_once",
            ),
        ]

    def __str__(self) -> str:
        return f"{self.participant} on {self.question}"
