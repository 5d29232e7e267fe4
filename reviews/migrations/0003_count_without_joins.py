from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("reviews", "0002_replays_and_trials")]

    operations = [
        migrations.RemoveIndex("mark", "marks_by_sign"),
        migrations.RemoveIndex("questionfacts", "askings_by_topic"),
        migrations.AlterField(
            "sessionfacts",
            "day",
            models.PositiveIntegerField(help_text="The ordinal of the local date on which the session began."),
        ),
        migrations.AddField(
            "mark",
            "day",
            models.PositiveIntegerField(
                default=0, help_text="The ordinal of the local date on which the session began."
            ),
            preserve_default=False,
        ),
        migrations.AddField(
            "questionfacts",
            "day",
            models.PositiveIntegerField(
                default=0, help_text="The ordinal of the local date on which the session began."
            ),
            preserve_default=False,
        ),
        migrations.AddField(
            "mark",
            "cohort",
            models.BigIntegerField(default=0, help_text="Shared by sessions that no filter but the date tells apart."),
            preserve_default=False,
        ),
        migrations.AddField(
            "questionfacts",
            "cohort",
            models.BigIntegerField(default=0, help_text="Shared by sessions that no filter but the date tells apart."),
            preserve_default=False,
        ),
        migrations.AddField(
            "sessionfacts",
            "cohort",
            models.BigIntegerField(default=0, help_text="Shared by sessions that no filter but the date tells apart."),
            preserve_default=False,
        ),
        migrations.AddIndex(
            "mark", models.Index(fields=["sign", "topic", "key", "day", "cohort", "facts", "id"], name="marks_by_sign")
        ),
        migrations.AddIndex("mark", models.Index(fields=["sign", "key", "day", "cohort", "id"], name="marks_by_key")),
        migrations.AddIndex(
            "questionfacts",
            models.Index(
                fields=[
                    "question_type",
                    "topic",
                    "day",
                    "cohort",
                    "facts",
                    "row",
                    "answered",
                    "troubled",
                    "selections",
                ],
                name="askings_by_topic",
            ),
        ),
        migrations.AddIndex(
            "sessionfacts",
            models.Index(
                fields=[
                    "day",
                    "status",
                    "cohort",
                    "outcome",
                    "seconds",
                    "rounds",
                    "answered",
                    "skipped",
                    "details_required",
                    "details_completed",
                    "retries",
                    "interactions",
                ],
                name="facts_by_day",
            ),
        ),
        migrations.AddIndex("sessionfacts", models.Index(fields=["seconds", "day", "cohort"], name="facts_by_seconds")),
        migrations.AddIndex(
            "sessionfacts", models.Index(fields=["ambiguity", "day", "cohort"], name="facts_count_ambiguity")
        ),
    ]
