from decimal import Decimal

import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("studies", "0001_initial"),
    ]

    operations = [
        migrations.AddField(
            model_name="bonus",
            name="may_be_paid",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="bonus",
            name="participant",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="bonuses",
                to="studies.participant",
            ),
        ),
        migrations.AddField(
            model_name="participant",
            name="bonus_kept",
            field=models.DecimalField(decimal_places=2, default=Decimal("0"), max_digits=9),
        ),
        migrations.AddField(
            model_name="participant",
            name="bonus_per_win",
            field=models.DecimalField(decimal_places=2, default=Decimal("0"), max_digits=6),
        ),
        migrations.AddField(
            model_name="participant",
            name="exits",
            field=models.JSONField(default=dict, editable=False),
        ),
        migrations.AddField(
            model_name="participant",
            name="id_parameter",
            field=models.CharField(blank=True, max_length=40),
        ),
        migrations.AddField(
            model_name="participant",
            name="may_be_paid",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="participant",
            name="platform",
            field=models.CharField(default="open", max_length=20),
        ),
        migrations.AddField(
            model_name="participant",
            name="withdrew_after",
            field=models.CharField(
                blank=True,
                choices=[
                    ("finished", "finished"),
                    ("no_consent", "no consent"),
                    ("device", "unsuitable device"),
                    ("screened_out", "screened out"),
                    ("full", "study full"),
                    ("dropped_out", "dropped out"),
                    ("our_fault", "our fault"),
                    ("withdrew", "withdrew"),
                ],
                max_length=20,
            ),
        ),
        migrations.AddField(
            model_name="recruit",
            name="browser_key",
            field=models.CharField(blank=True, max_length=64),
        ),
        migrations.AddField(
            model_name="study",
            name="creation_key",
            field=models.CharField(blank=True, editable=False, max_length=64),
        ),
        migrations.AddField(
            model_name="study",
            name="restored_from",
            field=models.DateTimeField(editable=False, null=True),
        ),
    ]
