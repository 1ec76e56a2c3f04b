import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("runs", "0001_initial"),
        ("studies", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="Comparison",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("user", models.CharField(max_length=200)),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("fitted_on", models.PositiveIntegerField(default=0)),
                ("stored_population", models.JSONField(null=True)),
                ("stored_rates", models.JSONField(default=dict)),
                (
                    "before",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="fits",
                        to="analysis.comparison",
                    ),
                ),
                ("runs", models.ManyToManyField(related_name="+", to="runs.run")),
                (
                    "study",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="comparisons",
                        to="studies.study",
                    ),
                ),
            ],
            options={
                "ordering": ["-pk"],
            },
        ),
    ]
