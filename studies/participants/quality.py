"""Whether a participant took part in earnest. No rule reads an assistant, a rating or a rank."""

from dataclasses import dataclass
from functools import cached_property

from simulators.core.entries import Attempt
from simulators.core.world import DONE, WAIT
from studies.live.endings import entries_of
from studies.models import Flag, Participant
from studies.questionnaires.items import by_occasion, is_correct


@dataclass
class Effort:
    participant: Participant

    @cached_property
    def _games(self) -> list[tuple[int, bool]]:
        """The commands in each game, and whether it was won. Not of games that we spoiled."""
        found = []
        for game in self.participant.assignments.select_related("episode"):
            episode = game.episode
            if episode.ended_at and not episode.fault and (entries := entries_of(episode)):
                given = (entry.command for entry in entries if isinstance(entry, Attempt))
                found.append(
                    (sum(one not in (None, WAIT, DONE) for one in given), bool(episode.won))
                )
        return found

    @property
    def games(self) -> int:
        return len(self._games)

    @property
    def idle_games(self) -> int:
        fewest = self.participant.study.fewest_commands
        return sum(commands < fewest and not won for commands, won in self._games)

    @cached_property
    def checks(self) -> list[bool]:
        """Whether each attention check that they met was passed."""
        answers = list(self.participant.answers.select_related("question"))
        checks = {one.question for one in answers if one.question.is_attention_check}
        activity = self.participant.study.other_activity
        return (activity.checks(self.participant) if activity else []) + [
            is_correct(check, given)
            for given in by_occasion(answers).values()
            for check in checks
            if any(id == check.pk for id, _ in given)
        ]

    @property
    def failed_checks(self) -> int:
        return self.checks.count(False)

    @property
    def flags(self) -> list[str]:
        # Not half: who gives up only without help, or only with bad help, is a result.
        raised = {
            Flag.IDLE: self.idle_games > self.games / 2,
            Flag.INATTENTIVE: self.failed_checks > self.participant.study.failed_checks_allowed,
        }
        return [flag.value for flag, is_raised in raised.items() if is_raised]
