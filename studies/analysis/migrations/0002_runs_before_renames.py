"""Changes nothing, but makes the runs' data migrate before the studies' fields are renamed.

`runs.0004` reads `way_out`, which `studies.0005` renames, and neither depends on the other. Django
takes the apps in alphabetical order, so this dependency is met before any later app's.
"""

from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("analysis", "0001_initial"), ("runs", "0007_judgments_hold_verdicts_alone")]
