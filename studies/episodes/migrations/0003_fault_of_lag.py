from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("episodes", "0002_faults_of_replies_and_frames"),
    ]

    operations = [
        migrations.AlterField(
            model_name="episode",
            name="fault",
            field=models.CharField(
                blank=True,
                choices=[
                    ("outage", "the provider failed for most of the episode"),
                    ("unfinished_replies", "most replies ended before any answer"),
                    ("no_frames", "the assistant got no frames for most of the episode"),
                    ("server_lag", "our server delayed the assistant"),
                    ("our_fault", "the game could not go on"),
                ],
                max_length=20,
            ),
        ),
    ]
