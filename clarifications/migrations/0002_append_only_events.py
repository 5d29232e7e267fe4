"""The database itself refuses to rewrite history. Deleting stays possible, for retention."""

from typing import Any

from django.db import migrations

CREATE = {
    "sqlite": [
        """CREATE TRIGGER event_is_append_only BEFORE UPDATE ON clarifications_event
           BEGIN SELECT RAISE(ABORT, 'Events are append-only.'); END"""
    ],
    "postgresql": [
        """CREATE FUNCTION refuse_event_update() RETURNS trigger LANGUAGE plpgsql AS
           $$ BEGIN RAISE integrity_constraint_violation USING MESSAGE = 'Events are append-only.'; END $$""",
        """CREATE TRIGGER event_is_append_only BEFORE UPDATE ON clarifications_event
           FOR EACH ROW EXECUTE FUNCTION refuse_event_update()""",
    ],
}
DROP = {"sqlite": "DROP TRIGGER event_is_append_only", "postgresql": "DROP FUNCTION refuse_event_update CASCADE"}


def create(apps: Any, editor: Any) -> None:
    for statement in CREATE[editor.connection.vendor]:
        editor.execute(statement)


def drop(apps: Any, editor: Any) -> None:
    editor.execute(DROP[editor.connection.vendor])


class Migration(migrations.Migration):
    dependencies = [("clarifications", "0001_initial")]
    operations = [migrations.RunPython(create, drop)]
