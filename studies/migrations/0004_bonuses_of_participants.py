import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("studies", "0003_keep_terms")]
    operations = [
        migrations.RemoveConstraint(model_name="bonus", name="once_in_a_bonus_file"),
        migrations.RemoveField(model_name="bonus", name="recruit"),
        migrations.RemoveField(model_name="recruit", name="bonus_kept"),
        migrations.AlterField(
            model_name="bonus",
            name="participant",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="bonuses",
                to="studies.participant",
            ),
        ),
        migrations.AddConstraint(
            model_name="bonus",
            constraint=models.UniqueConstraint(
                models.F("participant"), models.F("file"), name="once_in_a_file"
            ),
        ),
    ]
