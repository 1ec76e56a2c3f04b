import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("episodes", "0001_initial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Run",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("stored_conditions", models.JSONField()),
                ("judges", models.JSONField()),
                ("suite", models.TextField()),
                ("suite_version", models.CharField(max_length=64)),
                ("suite_size", models.PositiveIntegerField()),
                ("scenario_count", models.PositiveIntegerField()),
                ("selection", models.CharField(max_length=64)),
                ("seed", models.PositiveIntegerField()),
                ("repeats", models.PositiveSmallIntegerField()),
                ("fingerprint", models.CharField(db_index=True, max_length=64)),
                ("workers", models.PositiveSmallIntegerField(default=1)),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("attended_at", models.DateTimeField(null=True)),
                ("finished_at", models.DateTimeField(null=True)),
                ("cancelled_at", models.DateTimeField(null=True)),
                (
                    "owner",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="runs",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Judgment",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("waiting", "Waiting"),
                            ("done", "Done"),
                            ("failed", "Failed"),
                            ("cancelled", "Cancelled"),
                        ],
                        default="waiting",
                        max_length=10,
                    ),
                ),
                ("attempts", models.PositiveSmallIntegerField(default=0)),
                ("holder", models.CharField(blank=True, max_length=32)),
                ("due_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("error", models.TextField(blank=True)),
                ("judge", models.CharField(max_length=200)),
                ("judge_version", models.PositiveSmallIntegerField(null=True)),
                ("stored_verdicts", models.JSONField(default=list)),
                ("marks", models.JSONField(default=list)),
                ("cost", models.FloatField(default=0)),
                ("stored_summary", models.JSONField(null=True)),
                ("stored_scores", models.JSONField(null=True)),
                ("metrics_version", models.PositiveSmallIntegerField(null=True)),
                (
                    "episode",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="judgments",
                        to="episodes.episode",
                    ),
                ),
            ],
            options={
                "indexes": [
                    models.Index(fields=["status", "due_at"], name="runs_judgme_status_2455f6_idx")
                ],
                "constraints": [
                    models.UniqueConstraint(
                        models.F("episode"), models.F("judge"), name="judged_once"
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="EpisodeJob",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("waiting", "Waiting"),
                            ("done", "Done"),
                            ("failed", "Failed"),
                            ("cancelled", "Cancelled"),
                        ],
                        default="waiting",
                        max_length=10,
                    ),
                ),
                ("attempts", models.PositiveSmallIntegerField(default=0)),
                ("holder", models.CharField(blank=True, max_length=32)),
                ("due_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("error", models.TextField(blank=True)),
                ("scenario", models.TextField()),
                ("case", models.TextField()),
                ("world", models.CharField(max_length=40)),
                ("persona", models.TextField()),
                ("seed", models.PositiveIntegerField()),
                ("script", models.TextField()),
                ("frame_count", models.PositiveIntegerField(default=0)),
                ("mean_delay_ticks", models.FloatField(null=True)),
                (
                    "episode",
                    models.OneToOneField(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="job",
                        to="episodes.episode",
                    ),
                ),
                (
                    "run",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="jobs",
                        to="runs.run",
                    ),
                ),
            ],
            options={
                "indexes": [
                    models.Index(fields=["status", "run"], name="runs_episod_status_51e01a_idx")
                ],
                "constraints": [
                    models.UniqueConstraint(
                        models.F("run"), models.F("scenario"), models.F("seed"), name="played_once"
                    )
                ],
            },
        ),
    ]
