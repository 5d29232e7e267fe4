"""The rules for counting and searching changed, so every stored session is due to be worked out again."""

from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("clarifications", "0002_append_only_events"),
        ("reviews", "0001_initial"),
    ]

    operations = [
        migrations.RemoveIndex(
            model_name="sessionfacts",
            name="facts_by_day",
        ),
        migrations.AddField(
            model_name="sessionfacts",
            name="detailed",
            field=models.PositiveIntegerField(db_default=0, help_text="Answers with a choice that needs details."),
        ),
        migrations.AlterField(
            model_name="mark",
            name="sign",
            field=models.CharField(
                choices=[
                    ("picked", "the choice"),
                    ("other", "an Other text"),
                    ("skipped", "a skipped question"),
                    ("declined", "a question declined"),
                    ("retry", "a retry"),
                    ("unsure", "an “I don’t know”"),
                    ("asked_back", "a counter-question"),
                    ("changed", "a changed answer"),
                    ("details", "details required"),
                    ("detailed", "an answer that needed details"),
                    ("recovered", "a reply resolved"),
                    ("flagged", "a question flagged"),
                    ("corrected", "a correction"),
                    ("verdict", "a verdict"),
                    ("model", "a model call"),
                    ("failure", "a model failure"),
                    ("source", "an analysis"),
                ],
                max_length=12,
            ),
        ),
        migrations.AddIndex(
            model_name="sessionfacts",
            index=models.Index(
                fields=[
                    "day",
                    "status",
                    "cohort",
                    "outcome",
                    "seconds",
                    "rounds",
                    "answered",
                    "skipped",
                    "detailed",
                    "details_required",
                    "details_completed",
                    "retries",
                    "interactions",
                ],
                name="facts_by_day",
            ),
        ),
        migrations.RunSQL(
            # The backlog is cleared from its end, so the newest sessions are right first.
            "INSERT INTO reviews_backlog (session_id) SELECT id FROM clarifications_session ORDER BY created_at",
            migrations.RunSQL.noop,
        ),
    ]
