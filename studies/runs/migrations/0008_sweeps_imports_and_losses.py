import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("runs", "0007_judgments_hold_verdicts_alone"),
    ]

    operations = [
        migrations.CreateModel(
            name="Sweep",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.CharField(max_length=200, unique=True)),
                ("max_calls", models.PositiveIntegerField(null=True)),
                ("max_cost", models.FloatField(null=True)),
            ],
        ),
        migrations.AddField(
            model_name="metrics",
            name="stored_loss",
            field=models.JSONField(null=True),
        ),
        migrations.AddField(
            model_name="run",
            name="imported_at",
            field=models.DateTimeField(null=True),
        ),
        migrations.AddField(
            model_name="run",
            name="release",
            field=models.CharField(blank=True, max_length=40),
        ),
        migrations.AddField(
            model_name="run",
            name="sweep_key",
            field=models.CharField(blank=True, max_length=64),
        ),
        migrations.AddField(
            model_name="run",
            name="sweep",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="runs",
                to="runs.sweep",
            ),
        ),
        migrations.AddConstraint(
            model_name="run",
            constraint=models.UniqueConstraint(
                models.F("fingerprint"),
                condition=models.Q(("imported_at__isnull", False)),
                name="imported_once",
            ),
        ),
    ]
