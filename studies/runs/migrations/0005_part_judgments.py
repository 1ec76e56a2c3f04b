import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("episodes", "0005_erasures"),
        ("runs", "0004_link_to_studies"),
    ]

    operations = [
        migrations.CreateModel(
            name="JudgeJob",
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
                            ("stopped", "Stopped"),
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
                ("stored_settings", models.JSONField(null=True)),
            ],
        ),
        migrations.CreateModel(
            name="Metrics",
            fields=[
                (
                    "episode",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        serialize=False,
                        to="episodes.episode",
                    ),
                ),
                ("version", models.PositiveSmallIntegerField()),
                ("stored_scores", models.JSONField()),
                ("stored_summary", models.JSONField(null=True)),
                ("stored_conduct", models.JSONField(null=True)),
            ],
        ),
        migrations.CreateModel(
            name="ScoreJob",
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
                            ("stopped", "Stopped"),
                        ],
                        default="waiting",
                        max_length=10,
                    ),
                ),
                ("attempts", models.PositiveSmallIntegerField(default=0)),
                ("holder", models.CharField(blank=True, max_length=32)),
                ("due_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("error", models.TextField(blank=True)),
            ],
        ),
        migrations.AddField(
            model_name="spending",
            name="episode",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="spendings",
                to="episodes.episode",
            ),
        ),
        migrations.AlterField(
            model_name="spending",
            name="run",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="spendings",
                to="runs.run",
            ),
        ),
        migrations.AddConstraint(
            model_name="spending",
            constraint=models.UniqueConstraint(
                models.F("episode"), models.F("model"), name="one_tally_a_judge"
            ),
        ),
        migrations.AddField(
            model_name="judgejob",
            name="episode",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="judge_jobs",
                to="episodes.episode",
            ),
        ),
        migrations.AddField(
            model_name="scorejob",
            name="episode",
            field=models.OneToOneField(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="score_job",
                to="episodes.episode",
            ),
        ),
        migrations.AddIndex(
            model_name="judgejob",
            index=models.Index(fields=["status", "due_at"], name="runs_judgej_status_0b438c_idx"),
        ),
        migrations.AddConstraint(
            model_name="judgejob",
            constraint=models.UniqueConstraint(
                models.F("episode"), models.F("judge"), name="asked_once"
            ),
        ),
        migrations.AddIndex(
            model_name="scorejob",
            index=models.Index(fields=["status", "due_at"], name="runs_scorej_status_42271e_idx"),
        ),
    ]
