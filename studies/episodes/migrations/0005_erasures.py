from typing import Any

from django.db import migrations, models


def ask_for_a_vacuum(apps: Any, schema_editor: Any) -> None:
    """It gives the frames' room back, and clears what earlier withdrawals left in the file."""
    if apps.get_model("episodes", "Episode").objects.exists():
        apps.get_model("episodes", "Erasure").objects.create()


class Migration(migrations.Migration):
    dependencies = [("episodes", "0004_frames_to_storage")]
    operations = [
        migrations.DeleteModel(name="Frame"),
        migrations.CreateModel(
            name="Erasure",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("episodes", models.JSONField(default=list)),
            ],
        ),
        migrations.RunPython(ask_for_a_vacuum),
    ]
