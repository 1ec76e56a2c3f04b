"""Gives stored studies the codes of the two new exits, and participants their consent version."""

import hashlib
from typing import Any

from django.db import migrations

from studies.models.ways_out import new_code


def fill(apps: Any, schema_editor: Any) -> None:
    for study in apps.get_model("studies", "Study").objects.all():
        for exit_reason in ("failed_check", "repeat"):
            study.exits.setdefault(exit_reason, {"code": new_code(), "url": ""})
        study.save(update_fields=["exits"])
        # An edit of a draft moves its pilots out, so everybody saw the text that their study has.
        text = study.consent_text.replace("\r\n", "\n")
        study.participants.update(consent_version=hashlib.sha256(text.encode()).hexdigest()[:8])


class Migration(migrations.Migration):
    dependencies = [("studies", "0006_study_designs")]

    operations = [migrations.RunPython(fill, migrations.RunPython.noop)]
