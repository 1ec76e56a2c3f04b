"""How the user of one episode behaved, from one replay of its log."""

from simulators.core.data import Record
from simulators.core.entries import Entry
from simulators.core.episode import Episode
from simulators.scoring.behaviour import BehaviourTally, Counts
from simulators.users.evidence import Evidence, EvidenceTally
from simulators.worlds import replay

VERSION = 2


class BehaviourStats(Record, frozen=True):
    version: int
    measures: Counts
    evidence: Evidence


def observe(log: bytes) -> BehaviourStats:
    behaviour, rates = BehaviourTally(), EvidenceTally()

    def tally(episode: Episode, entry: Entry) -> None:
        behaviour.observe(episode, entry)
        rates.observe(episode, entry)

    episode = replay(log, tally)
    return BehaviourStats(VERSION, behaviour.counts(episode), rates.evidence)
