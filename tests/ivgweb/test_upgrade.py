"""Rows as the first release stored them, through the migrations."""

from tests.site import shell

CODE = """
from django.core.management import call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

first = [(app, "0001_initial") for app in ("episodes", "studies", "runs", "analysis")]
first.append(("auth", "0012_alter_user_first_name_max_length"))
old = MigrationExecutor(connection).migrate(first).apps
new = lambda model, **fields: old.get_model(model).objects.create(**fields)
owner = new("auth.User", username="owner")
terms = dict(platform="sona", id_parameter="id", bonus_per_win=2)
study = new("studies.Study", owner=owner, slug="s", **terms)
gone = {"way_out": "withdrew", "left_because": "Before that: finished."}
person = new("studies.Participant", study=study, number=1, **gone)
recruit = new("studies.Recruit", participant=person, platform_id="77", bonus_kept=6)
new("studies.Bonus", recruit=recruit, file=1, amount=4)
game, twin, other_twin = (new("episodes.Episode") for _ in range(3))
counts = dict(suite_size=2, scenario_count=2, seed=0, repeats=1)
run = new("runs.Run", owner=owner, suite="study:s", stored_conditions={}, judges=[], **counts)
for case, episode in (("P001/round-1", twin), ("P002/round-1", other_twin)):
    new("runs.EpisodeJob", run=run, case=case, scenario=case, seed=0, episode=episode)
new("runs.SavedPopulation", name="p", definition={"source": "Fitted to 2 people of the study s"})
new("episodes.Frame", sha256="abc", jpeg=b"picture").episodes.add(game, other_twin)
figures = dict(status="done", judge_version=1, metrics_version=1, stored_scores={"ticks": 9})
new("runs.Judgment", episode=game, judge="rule", marks=[[1, "yyyyy"]], **figures)
new("runs.Judgment", episode=game, judge="openai/x", status="failed", calls=2, cost=0.5)

call_command("migrate", verbosity=0)
from studies.episodes import frame_store
from studies.episodes.models import Episode
from studies.models import Study
from studies.recruitment import payments
from studies.runs.models import Run, SavedPopulation

study, run = Study.objects.get(), Run.objects.get()
((account, amount),) = payments.owed(study)
print(account.payee, amount, account.participant.status_words, account.participant.bonus_per_win)
print(account.code == study.exits["finished"]["code"], payments.bonus_file(study, 1).strip())
print(run.study == study == SavedPopulation.objects.get().study, run.scenario_count)
print(*run.jobs.values_list("case", flat=True))
print(*(frame_store.read(frame_store.name_of("abc", id)) for id in (game.pk, None)))
game = Episode.objects.get(pk=game.pk)
print(game.metrics.stored_scores, game.score_job.status, game.judgments.get().marks)
print(game.judge_jobs.get().status, game.spendings.get().cost)
"""


def check_upgrade(folder, **variables):
    assert shell(folder, CODE, **variables).splitlines() == [
        "77 2.00 withdrew after finishing 2.00",
        "True 77,4.00",
        "True 1",
        "P002/round-1",
        "b'picture' b'picture'",
        "{'ticks': 9} done [[1, 'yyyyy']]",
        "failed 0.5",
    ]


def test_the_first_releases_pay_frames_and_twins_migrate(tmp_path):
    check_upgrade(tmp_path)
