"""Studies in which participants assist, and people who speak as a script would."""

from simulators.assistants.baselines import Oracle
from simulators.assistants.human import Said
from simulators.core.entries import Call
from simulators.worlds import replay
from studies.ceiling.playing import Stepper
from studies.live import store
from studies.live.batch import Batch
from tests.studies.builders import ANSWERS, Visitor, new_study

SETTINGS = {"suite": "bench", "worlds": ["screensim"], "scenarios": 4, "episodes_each": 2}


def assist_study(settings=None, **fields):
    own = {"activity": "assist", "activity_settings": SETTINGS | (settings or {}), "tasks": []}
    return new_study([], **own | fields)


def line(episode, text, flag=None):
    """As the socket hands it to the stepper."""
    seen = {"seen_tick": episode.tick, "heard_lines": len(episode.dialogue)}
    call = Call(tick=0, number=0, delay_ticks=0, outcome="replied", **seen)
    return call, Said(0, text, flag)


def warner():
    """Somebody who warns of each mistake as it shows, and says nothing else."""
    known = set()

    def speak(episode):
        new = [one for one in episode.active_mistakes if one.warning not in known]
        known.clear()
        known.update(one.warning for one in episode.active_mistakes)
        return [line(episode, Oracle().reply(episode).text, new[0].kind.name)] if new else []

    return speak


def assist_in(stored, speak):
    lease, log = store.take_lease(stored.pk)
    stepper = Stepper(replay(log))
    while not stepper.episode.end:
        stepper.step(speak(stepper.episode))
    store.write([Batch(lease, 1, stepper.episode.entries[1:], {})])


def walk(study, speaker=warner, link=None, to="exit"):
    visitor = Visitor(study, link)
    while (step := visitor.step).page != to:
        if step.page == "practice":
            lease, log = store.take_lease(visitor.participant.tutorials.get(ended_at=None).pk)
            (episode := replay(log)).give_up()
            store.write([Batch(lease, 1, episode.entries[1:], {})])
        elif step.page == "episode":
            assist_in(
                visitor.participant.assignments.get(position=step.position).episode, speaker()
            )
        visitor.post(**ANSWERS.get(step.page, {}))
        assert visitor.step != step
    return visitor
