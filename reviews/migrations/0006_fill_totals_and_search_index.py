"""Apart from the change of tables, since PostgreSQL alters none that has constraints still to check."""

from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("reviews", "0005_totals_and_search_index")]

    operations = [
        migrations.RunSQL(
            """INSERT INTO reviews_cohort
                   (id, agent_id, status, playbook, playbook_version_id, prompt_version_id, ambiguity)
               SELECT cohort, agent_id, status, MAX(playbook), playbook_version_id, prompt_version_id, ambiguity
               FROM reviews_sessionfacts
               GROUP BY cohort, agent_id, status, playbook_version_id, prompt_version_id, ambiguity""",
            "DELETE FROM reviews_cohort",
        ),
        migrations.RunSQL(
            # The backlog is cleared from its end, so the newest sessions are right first.
            "INSERT INTO reviews_backlog (session_id) SELECT id FROM clarifications_session ORDER BY created_at",
            migrations.RunSQL.noop,
        ),
    ]
