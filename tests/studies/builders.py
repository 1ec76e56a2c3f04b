"""Studies, and participants who walk the real pages."""

from django.contrib.auth.models import User
from django.test import Client

from simulators.assistants import registry
from simulators.assistants.protocol import Baseline
from simulators.worlds import replay
from studies.design.lifecycle import open_study
from studies.episodes import frame_store
from studies.episodes.players import key_of, keys_in
from studies.live import store
from studies.live.batch import Batch
from studies.models import Participant, Study
from studies.participants.path import Step
from tests.plays import CAPRESE, ask

ANSWERS = {
    "device": {"width": 1366, "height": 768},
    "preferences": {"pace": "fast", "interruption": "step_by_step"},
    "rate": {"helpful": 3, "timely": 4},
    "closing": {"difficulty": 2},
}


def new_study(
    assistants=("oracle", "sloppy", "silent"), owner="owner", questions=(), draft=False, **fields
):
    fields = {"title": "A study", "tasks": [CAPRESE], "consent_text": "Agree?", "seed": 1} | fields
    study = Study.objects.create(owner=User.objects.get_or_create(username=owner)[0], **fields)
    for assistant in assistants:
        options = {"name": assistant} if isinstance(assistant, str) else dict(assistant)
        own = {k: options.pop(k) for k in ("name", "title", "added_delay_s") if k in options}
        study.assistants.create(**own, options=options)
    for question in questions:
        study.questions.create(**question)
    if not draft:
        open_study(study)
    return study


def signed_in(name="owner", **fields):
    client = Client()
    client.force_login(User.objects.update_or_create(username=name, defaults=fields)[0])
    return client


def play_through(stored, play=None):
    """Win an episode, or do what `play` does, and store it as live play would."""
    lease, log = store.take_lease(stored.pk)
    episode = replay(log)
    known = len(episode.entries)
    (play or win)(episode)
    assert store.write([Batch(lease, known, episode.entries[known:], {})]) == [
        store.WriteResult.STORED
    ]


def store_frame(episode, sha256="abc"):
    frame_store.save({frame_store.name_of(sha256, episode.pk): b"x"})


def frames_of(episode):
    return list(frame_store.names(f"episodes/{episode.pk}"))


def give_up(episode):
    """The quickest way through a game."""
    episode.give_up()


def win(episode):
    assistant = registry.make(episode.header.assistant)
    while not episode.end:
        if not episode.world.busy:
            if isinstance(assistant, Baseline):
                ask(assistant, episode)
            episode.attempt(episode.world.next_command())
        episode.step()


class Visitor:
    def __init__(self, study, link=None, client=None):
        """`link` may be the study's `pilot_path` or `bot_path`, and may carry a platform's id."""
        self.study = study
        self.link = link or study.participant_path
        self.client = client or Client()
        self.get()
        self.link = self.client.post(self.link, {"consent": "yes"}).get("Location", self.link)

    @property
    def cookies(self):
        return {name: cookie.value for name, cookie in self.client.cookies.items()}

    @property
    def participant(self):
        secret = self.link.split("/")[3]
        keys = [key_of(secret)] if secret else keys_in(self.cookies)
        return Participant.objects.get(player_key__in=keys)

    @property
    def step(self):
        return Step.parse(self.participant.step)

    @property
    def episode(self):
        return self.get().context["episode"]

    @property
    def page(self):
        return self.get().content.decode()

    def get(self):
        return self.client.get(self.link, follow=True)

    def post(self, **data):
        return self.client.post(self.link, {"step": str(self.step)} | data)

    def walk_to(self, page, best_first=None, play=None, **answers):
        """`best_first` is the assistants' names as this participant ranks them."""
        while (step := self.step).page != page:
            data = ANSWERS.get(step.page, {}) | answers
            if step.page in ("tutorial", "play"):
                play_through(self.episode, play if step.page == "play" else None)
            if step.page == "rank":
                order = best_first or list(map(str, self.study.ranked_assistants))
                blind_labels = self.participant.blind_labels.exclude(letter="")
                data = {d.letter: order.index(str(d.assistant)) + 1 for d in blind_labels}
            self.post(**data)
            assert self.step != step
        return self
