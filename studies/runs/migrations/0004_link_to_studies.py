from typing import Any

from django.db import migrations


def link(apps: Any, schema_editor: Any) -> None:
    """Give what derives from a study its access, and erase the twins of those who withdrew."""
    runs = apps.get_model("runs", "Run").objects
    populations = apps.get_model("runs", "SavedPopulation").objects
    for study in apps.get_model("studies", "Study").objects.all():
        source = f" of the study {study.slug}"
        populations.filter(definition__source__endswith=source).update(study=study)
        runs.filter(stored_conditions__population__source__endswith=source).update(study=study)
        twins = runs.filter(suite=f"study:{study.slug}")
        twins.update(study=study)
        for participant in study.participants.filter(kind="real", way_out="withdrew"):
            for run in twins:
                drop_twins(apps, run, f"P{participant.number:03}/")


def drop_twins(apps: Any, run: Any, prefix: str) -> None:
    jobs = run.jobs.filter(case__startswith=prefix)
    episodes = list(jobs.exclude(episode=None).values_list("episode", flat=True))
    count = jobs.filter(seed=run.seed).count()
    jobs.delete()
    apps.get_model("episodes", "Episode").objects.filter(pk__in=episodes).delete()
    run.scenario_count, run.suite_size = run.scenario_count - count, run.suite_size - count
    run.save()


class Migration(migrations.Migration):
    dependencies = [("runs", "0003_studies"), ("episodes", "0005_erasures")]
    operations = [migrations.RunPython(link)]
