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
            name="ModelProfile",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.CharField(help_text="PROVIDER/MODEL", max_length=200, unique=True)),
                ("temperature", models.FloatField(blank=True, null=True)),
                (
                    "reasoning_effort",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("none", "none"),
                            ("minimal", "minimal"),
                            ("low", "low"),
                            ("medium", "medium"),
                            ("high", "high"),
                            ("xhigh", "xhigh"),
                            ("max", "max"),
                        ],
                        max_length=9,
                    ),
                ),
                (
                    "max_tokens",
                    models.PositiveIntegerField(blank=True, null=True, verbose_name="token limit"),
                ),
                (
                    "image_detail",
                    models.CharField(
                        blank=True, choices=[("low", "low"), ("high", "high")], max_length=9
                    ),
                ),
                ("deadline_s", models.FloatField(default=60, verbose_name="deadline in seconds")),
                ("base_url", models.CharField(blank=True, max_length=300, verbose_name="URL")),
                (
                    "key_variable",
                    models.CharField(blank=True, max_length=100, verbose_name="key's variable"),
                ),
                (
                    "input_price",
                    models.FloatField(blank=True, help_text="US$ for a million tokens", null=True),
                ),
                (
                    "output_price",
                    models.FloatField(blank=True, help_text="US$ for a million tokens", null=True),
                ),
            ],
        ),
        migrations.CreateModel(
            name="CachedVerdict",
            fields=[
                ("key", models.CharField(max_length=64, primary_key=True, serialize=False)),
                ("stored_verdict", models.JSONField()),
                (
                    "episode",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="episodes.episode",
                    ),
                ),
            ],
        ),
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
                ("prompts", models.JSONField(default=list)),
                ("judges", models.JSONField()),
                ("other_judges", models.JSONField(default=list)),
                ("suite", models.TextField()),
                ("suite_version", models.CharField(max_length=64)),
                ("suite_size", models.PositiveIntegerField()),
                ("scenario_count", models.PositiveIntegerField()),
                ("selection", models.CharField(max_length=64)),
                ("seed", models.PositiveIntegerField()),
                ("repeats", models.PositiveSmallIntegerField()),
                ("fingerprint", models.CharField(db_index=True, max_length=64)),
                ("workers", models.PositiveSmallIntegerField(default=1)),
                ("concurrency", models.PositiveSmallIntegerField(null=True)),
                ("max_calls", models.PositiveIntegerField(null=True)),
                ("max_cost", models.FloatField(null=True)),
                ("stop_reason", models.TextField(blank=True)),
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
            name="SavedPopulation",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.SlugField(max_length=60, unique=True)),
                ("definition", models.JSONField()),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "owner",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="populations",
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
                ("calls", models.PositiveIntegerField(default=0)),
                ("images", models.PositiveIntegerField(default=0)),
                ("input_tokens", models.PositiveBigIntegerField(default=0)),
                ("output_tokens", models.PositiveBigIntegerField(default=0)),
                ("cost", models.FloatField(default=0)),
                ("unpriced", models.PositiveIntegerField(default=0)),
                ("repaired", models.PositiveIntegerField(default=0)),
                ("unusable", models.PositiveIntegerField(default=0)),
                ("judge", models.CharField(max_length=200)),
                ("stored_settings", models.JSONField(null=True)),
                ("judge_version", models.PositiveSmallIntegerField(null=True)),
                ("stored_verdicts", models.JSONField(default=list)),
                ("marks", models.JSONField(default=list)),
                ("prompt", models.CharField(blank=True, max_length=16)),
                ("stored_summary", models.JSONField(null=True)),
                ("stored_scores", models.JSONField(null=True)),
                ("stored_conduct", models.JSONField(null=True)),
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
        migrations.CreateModel(
            name="Spending",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("calls", models.PositiveIntegerField(default=0)),
                ("images", models.PositiveIntegerField(default=0)),
                ("input_tokens", models.PositiveBigIntegerField(default=0)),
                ("output_tokens", models.PositiveBigIntegerField(default=0)),
                ("cost", models.FloatField(default=0)),
                ("unpriced", models.PositiveIntegerField(default=0)),
                ("repaired", models.PositiveIntegerField(default=0)),
                ("unusable", models.PositiveIntegerField(default=0)),
                ("role", models.CharField(max_length=20)),
                ("model", models.TextField()),
                (
                    "run",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="spendings",
                        to="runs.run",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(
                        models.F("run"),
                        models.F("role"),
                        models.F("model"),
                        name="one_tally_a_model",
                    )
                ],
            },
        ),
    ]
