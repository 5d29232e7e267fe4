from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("reviews", "0006_fill_totals_and_search_index"),
    ]

    operations = [
        migrations.AddIndex(
            model_name="total",
            index=models.Index(
                condition=models.Q(("measure__in", ["asked", "troubled", "other", "asked_back"])),
                fields=["measure", "span", "day", "cohort", "topic", "key", "count"],
                name="totals_to_rank",
            ),
        ),
    ]
