"""The database itself refuses to rewrite the audit log."""

from typing import Any

from django.db import migrations

CREATE = {
    "sqlite": [
        """CREATE TRIGGER audit_is_append_only BEFORE UPDATE ON accounts_auditentry
           BEGIN SELECT RAISE(ABORT, 'The audit log is append-only.'); END"""
    ],
    "postgresql": [
        """CREATE FUNCTION refuse_audit_update() RETURNS trigger LANGUAGE plpgsql AS
           $$ BEGIN RAISE integrity_constraint_violation USING MESSAGE = 'The audit log is append-only.'; END $$""",
        """CREATE TRIGGER audit_is_append_only BEFORE UPDATE ON accounts_auditentry
           FOR EACH ROW EXECUTE FUNCTION refuse_audit_update()""",
    ],
}
DROP = {"sqlite": "DROP TRIGGER audit_is_append_only", "postgresql": "DROP FUNCTION refuse_audit_update CASCADE"}


def create(apps: Any, editor: Any) -> None:
    for statement in CREATE[editor.connection.vendor]:
        editor.execute(statement)


def drop(apps: Any, editor: Any) -> None:
    editor.execute(DROP[editor.connection.vendor])


class Migration(migrations.Migration):
    dependencies = [("accounts", "0002_sign_on_and_audit")]
    operations = [migrations.RunPython(create, drop)]
