import django.db.models.deletion
from django.db import migrations, models

CASCADE = django.db.models.deletion.CASCADE


class Migration(migrations.Migration):
    # That of the runs reads these fields by their old names.
    dependencies = [("studies", "0004_bonuses_of_participants"), ("runs", "0004_link_to_studies")]

    operations = [
        # Renaming a field does not reach into a constraint's expressions.
        migrations.RemoveConstraint("disguise", "one_disguise"),
        migrations.RemoveConstraint("rank", "ranked_once"),
        migrations.RenameModel("Disguise", "BlindLabel"),
        migrations.RenameModel("Turnaway", "PreConsentExit"),
        migrations.RenameField("assignment", "disguise", "blind_label"),
        migrations.RenameField("rank", "disguise", "blind_label"),
        migrations.RenameField("participant", "way_out", "exit_reason"),
        migrations.RenameField("preconsentexit", "way_out", "exit_reason"),
        migrations.AlterField(
            "blindlabel",
            "participant",
            models.ForeignKey("studies.participant", CASCADE, related_name="blind_labels"),
        ),
        migrations.AlterField(
            "preconsentexit",
            "study",
            models.ForeignKey("studies.study", CASCADE, related_name="pre_consent_exits"),
        ),
        migrations.AddConstraint(
            "blindlabel",
            models.UniqueConstraint("participant", "assistant", name="one_blind_label"),
        ),
        migrations.AddConstraint(
            "rank", models.UniqueConstraint("blind_label", "round", name="ranked_once")
        ),
    ]
