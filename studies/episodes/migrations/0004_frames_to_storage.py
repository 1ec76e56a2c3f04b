from typing import Any

from django.core.files.base import ContentFile
from django.core.files.storage import default_storage
from django.db import migrations


def copy_frames(apps: Any, schema_editor: Any) -> None:
    """The table goes only in the next migration, so one that is cut short loses nothing."""
    frames = apps.get_model("episodes", "Frame").objects
    jobs = apps.get_model("runs", "EpisodeJob").objects
    of_runs = set(jobs.values_list("episode", flat=True))
    for frame in frames.prefetch_related("episodes").iterator(chunk_size=200):
        folders = {
            f"runs/{frame.sha256[:2]}" if episode.pk in of_runs else f"episodes/{episode.pk}"
            for episode in frame.episodes.all()
        }
        for folder in folders:
            default_storage.save(f"{folder}/{frame.sha256}.jpg", ContentFile(bytes(frame.jpeg)))


class Migration(migrations.Migration):
    dependencies = [("episodes", "0003_fault_of_lag"), ("runs", "0001_initial")]
    operations = [migrations.RunPython(copy_frames)]
