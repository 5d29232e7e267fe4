from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("clarifications", "0015_ordered_json"),
    ]

    operations = [
        migrations.CreateModel(
            name="RequestCount",
            fields=[
                ("caller", models.CharField(max_length=64, primary_key=True, serialize=False)),
                ("requests", models.PositiveBigIntegerField(default=0)),
                ("ends_at", models.FloatField(help_text="In seconds since 1970.")),
            ],
        ),
    ]
