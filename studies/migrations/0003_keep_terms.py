from typing import Any

from django.db import migrations


def keep_terms(apps: Any, schema_editor: Any) -> None:
    """Everybody so far gets their study's terms as they stand, which is what its pages showed."""
    people = apps.get_model("studies", "Participant").objects
    for study in apps.get_model("studies", "Study").objects.all():
        people.filter(study=study).update(
            platform=study.platform, exits=study.exits, bonus_per_win=study.bonus_per_win
        )
        with_ids = people.filter(study=study).exclude(recruit=None)
        # With no id left at all, they have been erased.
        came_with_ids = with_ids if with_ids.exists() else people.filter(study=study, kind="real")
        came_with_ids.update(id_parameter=study.id_parameter)
    for recruit in apps.get_model("studies", "Recruit").objects.all():
        people.filter(pk=recruit.participant_id).update(bonus_kept=recruit.bonus_kept)
        recruit.bonuses.update(participant=recruit.participant_id)
    for way_out, label in people.model._meta.get_field("way_out").choices:
        withdrawn = people.filter(way_out="withdrew", left_because=f"Before that: {label}.")
        withdrawn.update(withdrew_after=way_out)


class Migration(migrations.Migration):
    dependencies = [("studies", "0002_terms")]
    operations = [migrations.RunPython(keep_terms)]
