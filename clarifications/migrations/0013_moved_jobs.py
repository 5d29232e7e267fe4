"""A queued job holds its function's dotted path, so it must follow a function that moves."""

from typing import Any

from django.db import migrations

MOVED = {
    "accounts.links.send_requested": "accounts.sign_in_links.send_requested",
    "clarifications.delivery.outbox.deliver": "clarifications.channels.outbox.deliver",
    "clarifications.delivery.slack.inputs.take_up": "clarifications.channels.slack.inputs.take_up",
    "reviews.editor.replaying.continue_replay": "reviews.editor.replay_jobs.continue_replay",
}


def forwards(apps: Any, schema_editor: Any) -> None:
    for old, new in MOVED.items():
        apps.get_model("django_tasks_database.DBTaskResult").objects.filter(task_path=old).update(task_path=new)


def backwards(apps: Any, schema_editor: Any) -> None:
    for old, new in MOVED.items():
        apps.get_model("django_tasks_database.DBTaskResult").objects.filter(task_path=new).update(task_path=old)


class Migration(migrations.Migration):
    dependencies = [("clarifications", "0012_locale"), ("django_tasks_database", "0001_initial")]
    operations = [migrations.RunPython(forwards, backwards)]
