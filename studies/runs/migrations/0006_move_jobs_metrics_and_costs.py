from typing import Any

from django.db import migrations

JOB = ("episode_id", "status", "attempts", "holder", "due_at", "error")
METRICS = ("episode_id", "stored_scores", "stored_summary", "stored_conduct")
COSTS = (
    *("episode_id", "calls", "images", "input_tokens", "output_tokens"),
    *("cost", "unpriced", "repaired", "unusable"),
)


def move(apps: Any, schema_editor: Any) -> None:
    judgments = apps.get_model("runs", "Judgment").objects

    def copy(row: Any, into: str, fields: tuple[str, ...], **more: Any) -> None:
        values = {name: getattr(row, name) for name in fields}
        apps.get_model("runs", into).objects.create(**values, **more)

    for row in judgments.iterator(200):
        if row.judge == "rule":
            copy(row, "ScoreJob", JOB)
        else:
            copy(row, "JudgeJob", (*JOB, "judge", "stored_settings"))
        if row.stored_scores:
            copy(row, "Metrics", METRICS, version=row.metrics_version or 0)
        if row.calls:
            copy(row, "Spending", COSTS, role="judge", model=row.judge)
    judgments.filter(judge_version=None).exclude(status="done").delete()  # they were only jobs


class Migration(migrations.Migration):
    dependencies = [("runs", "0005_part_judgments")]
    operations = [migrations.RunPython(move)]
