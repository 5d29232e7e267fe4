"""Totals for the insights, and an index for search. Both fill as the stored sessions are worked out again."""

from typing import Any

import django.db.models.deletion
from django.db import migrations, models

import reviews.models.search_index

_FILE = "INSERT INTO reviews_searchindex (rowid, tokens) VALUES (new.facts_id, new.tokens);"
_UNFILE = """INSERT INTO reviews_searchindex (reviews_searchindex, rowid, tokens)
             VALUES ('delete', old.facts_id, old.tokens);"""
_TRIGGERS = {"insert": _FILE, "delete": _UNFILE, "update": _UNFILE + _FILE}

CREATE = {
    "sqlite": [
        """CREATE VIRTUAL TABLE reviews_searchindex USING fts5(
           tokens, content=reviews_searchtext, content_rowid=facts_id, tokenize=ascii, detail=none, columnsize=0)""",
        "INSERT INTO reviews_searchindex (reviews_searchindex) VALUES ('rebuild')",
        *(
            f"CREATE TRIGGER index_search_{event} AFTER {event} ON reviews_searchtext BEGIN {body} END"
            for event, body in _TRIGGERS.items()
        ),
    ],
    # Every search reads the whole pending list, so it is kept short.
    "postgresql": [
        "CREATE INDEX reviews_searchindex ON reviews_searchtext USING gin (tokens) WITH (gin_pending_list_limit = 512)"
    ],
}
DROP = {
    "sqlite": [*(f"DROP TRIGGER index_search_{event}" for event in _TRIGGERS), "DROP TABLE reviews_searchindex"],
    "postgresql": ["DROP INDEX reviews_searchindex"],
}


def create(apps: Any, editor: Any) -> None:
    for statement in CREATE[editor.connection.vendor]:
        editor.execute(statement)


def drop(apps: Any, editor: Any) -> None:
    for statement in DROP[editor.connection.vendor]:
        editor.execute(statement)


class Migration(migrations.Migration):
    dependencies = [
        ("clarifications", "0013_moved_jobs"),
        ("reviews", "0004_ordered_json"),
    ]

    operations = [
        migrations.CreateModel(
            name="Cohort",
            fields=[
                ("id", models.BigIntegerField(primary_key=True, serialize=False)),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("analysing", "Analysing"),
                            ("open", "Open"),
                            ("completed", "Completed"),
                            ("declined", "Declined"),
                            ("cancelled", "Cancelled"),
                            ("expired", "Expired"),
                            ("unresolved", "Unresolved"),
                        ],
                        max_length=16,
                    ),
                ),
                ("playbook", models.CharField(blank=True, max_length=200)),
                ("ambiguity", models.CharField(blank=True, max_length=24)),
            ],
        ),
        migrations.CreateModel(
            name="Contribution",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                (
                    "day",
                    models.PositiveIntegerField(help_text="The ordinal of the local date on which the session began."),
                ),
                (
                    "cohort",
                    models.BigIntegerField(help_text="Shared by sessions that no filter but the date tells apart."),
                ),
                ("counts", models.TextField(help_text="As JSON, a list of measure, topic, key and count.")),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Total",
            fields=[
                (
                    "day",
                    models.PositiveIntegerField(help_text="The ordinal of the local date on which the session began."),
                ),
                (
                    "cohort",
                    models.BigIntegerField(help_text="Shared by sessions that no filter but the date tells apart."),
                ),
                (
                    "pk",
                    models.CompositePrimaryKey(
                        "measure",
                        "span",
                        "day",
                        "cohort",
                        "topic",
                        "key",
                        blank=True,
                        editable=False,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("measure", models.CharField(max_length=12)),
                (
                    "span",
                    models.PositiveSmallIntegerField(
                        choices=[
                            (0, "Day"),
                            (1, "The month that starts on the day"),
                            (2, "All days and all cohorts, both given as 0"),
                        ]
                    ),
                ),
                ("topic", models.BigIntegerField()),
                ("key", models.BigIntegerField()),
                ("count", models.IntegerField()),
            ],
        ),
        migrations.RemoveIndex(
            model_name="questionfacts",
            name="askings_by_topic",
        ),
        migrations.RemoveIndex(
            model_name="sessionfacts",
            name="facts_by_age",
        ),
        migrations.RemoveIndex(
            model_name="sessionfacts",
            name="facts_by_review",
        ),
        migrations.RemoveIndex(
            model_name="sessionfacts",
            name="facts_count_ambiguity",
        ),
        migrations.RemoveIndex(
            model_name="sessionfacts",
            name="facts_by_day",
        ),
        migrations.AddField(
            model_name="searchtext",
            name="tokens",
            field=reviews.models.search_index.TokensField(default="{}"),
        ),
        migrations.AddIndex(
            model_name="mark",
            index=models.Index(fields=["sign", "day", "topic", "cohort", "facts"], name="marks_by_day"),
        ),
        migrations.AddIndex(
            model_name="questionfacts",
            index=models.Index(
                fields=["topic", "day", "row", "cohort", "answered", "troubled", "facts"], name="askings_by_topic"
            ),
        ),
        migrations.AddIndex(
            model_name="questionfacts",
            index=models.Index(fields=["question_type", "day", "cohort", "answered", "facts"], name="askings_by_type"),
        ),
        migrations.AddIndex(
            model_name="sessionfacts",
            index=models.Index(fields=["created_at", "id", "cohort"], name="facts_by_age"),
        ),
        migrations.AddIndex(
            model_name="sessionfacts",
            index=models.Index(fields=["review", "created_at", "id", "cohort"], name="facts_by_review"),
        ),
        migrations.AddIndex(
            model_name="sessionfacts",
            index=models.Index(fields=["cohort", "created_at", "id"], name="facts_by_cohort"),
        ),
        migrations.AddIndex(
            model_name="sessionfacts",
            index=models.Index(fields=["outcome", "created_at", "id"], name="facts_by_outcome"),
        ),
        migrations.AddIndex(
            model_name="sessionfacts",
            index=models.Index(fields=["rounds"], name="facts_by_rounds"),
        ),
        migrations.AddIndex(
            model_name="sessionfacts",
            index=models.Index(fields=["interactions"], name="facts_by_interactions"),
        ),
        migrations.AddField(
            model_name="cohort",
            name="agent",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE, related_name="+", to="clarifications.agent"
            ),
        ),
        migrations.AddField(
            model_name="cohort",
            name="playbook_version",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="+",
                to="clarifications.playbookversion",
            ),
        ),
        migrations.AddField(
            model_name="cohort",
            name="prompt_version",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="+",
                to="clarifications.promptversion",
            ),
        ),
        migrations.AddField(
            model_name="contribution",
            name="facts",
            field=models.OneToOneField(
                null=True, on_delete=django.db.models.deletion.SET_NULL, related_name="+", to="reviews.sessionfacts"
            ),
        ),
        migrations.AddIndex(
            model_name="total",
            index=models.Index(
                fields=["measure", "topic", "span", "day", "key", "cohort", "count"], name="totals_by_topic"
            ),
        ),
        migrations.AddIndex(
            model_name="total",
            index=models.Index(
                condition=models.Q(("span", 2)), fields=["measure", "count", "topic", "key"], name="totals_by_size"
            ),
        ),
        migrations.AddIndex(
            model_name="total",
            index=models.Index(condition=models.Q(("count", 0)), fields=["count"], name="totals_at_zero"),
        ),
        migrations.RunPython(create, drop),
    ]
