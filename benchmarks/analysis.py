"""Times the analysis pages of 450 participants in 3 rounds, in an IVG_DATA_DIR of its own.

    IVG_DATA_DIR=large python manage.py migrate
    IVG_DATA_DIR=large python manage.py shell -c "import benchmarks.analysis as s; s.main()"

Six simulated participants play, and the others are copies of their rows with shuffled ranks.
"""

import time
import uuid
from random import Random

from django.contrib.auth.models import User
from django.db import transaction
from django.forms import model_to_dict
from django.test.utils import setup_test_environment

from studies.analysis import example
from studies.episodes.models import Episode
from studies.models import Assignment, BlindLabel, Participant, Rank
from studies.runs.models import EpisodeJob, Judgment, Metrics
from tests.studies.analysis.pages import PARTS, page, rows

PARTICIPANTS, PLAYED = 450, 6


def copied(row, **changes):
    values = {f.attname: getattr(row, f.attname) for f in row._meta.concrete_fields}
    return type(row)(**values | {"id": None} | changes)


def copy_episode(episode, new):
    twin = copied(episode, id=uuid.uuid4())
    new[Episode].append(twin)
    new[Judgment] += [copied(judgment, episode_id=twin.pk) for judgment in episode.judgments.all()]
    new[Metrics].append(Metrics(**model_to_dict(episode.metrics) | {"episode": twin}))
    return twin


@transaction.atomic
def enlarge(study):
    random, new = Random(0), {model: [] for model in (Episode, Assignment, Rank, Judgment, Metrics)}
    new[EpisodeJob] = []
    related = ("blind_labels", "assignments__episode__judgments")
    originals = list(study.participants.prefetch_related(*related))
    jobs = list(EpisodeJob.objects.prefetch_related("episode__judgments"))
    for number in range(PLAYED + 1, PARTICIPANTS + 1):
        original = random.choice(originals)
        person = copied(original, number=number, player_key=str(number))
        Participant.objects.bulk_create([person])
        own = {d.pk: copied(d, participant_id=person.pk) for d in original.blind_labels.all()}
        BlindLabel.objects.bulk_create(own.values())
        for game in original.assignments.all():
            # Another's episode, or the bootstrap would meet only six kinds of participant.
            source = random.choice(random.choice(originals).assignments.all()[:9]).episode
            ids = {"participant_id": person.pk, "blind_label_id": own[game.blind_label_id].pk}
            new[Assignment].append(copied(game, episode_id=copy_episode(source, new).pk, **ids))
        for round in range(1, study.rounds + 1):
            order = enumerate(random.sample(list(own.values()), 3), start=1)
            new[Rank] += [Rank(blind_label=d, round=round, rank=rank) for rank, d in order]
        for job in (job for job in jobs if job.case.startswith(str(original))):
            case, twin = (
                job.case.replace(str(original), str(person)),
                copy_episode(job.episode, new),
            )
            new[EpisodeJob].append(copied(job, case=case, scenario=case, episode_id=twin.pk))
    for model, made in new.items():
        model.objects.bulk_create(made)


def main():
    owner, _ = User.objects.get_or_create(username="owner")
    example._ROUNDS = 3
    study = example.build_example(owner, PLAYED)
    if study.participants.count() == PLAYED:
        enlarge(study)
    setup_test_environment()
    assert rows(page(study), "counts")["Rankings"] == [3 * PARTICIPANTS]
    for part in PARTS:
        wall, cpu = time.perf_counter(), time.process_time()
        size = len(page(study, part).content)
        wall, cpu = time.perf_counter() - wall, time.process_time() - cpu
        print(f"analysis/{part:<17} {wall:.2f} s, {cpu:.2f} s of CPU, {size / 1e6:.1f} MB")
