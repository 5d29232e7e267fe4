from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("clarifications", "0016_request_counts"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.AddIndex(
            model_name="session",
            index=models.Index(
                condition=models.Q(("closed_at__isnull", False), models.Q(("assignees", []), _negated=True)),
                fields=["closed_at"],
                name="session_left_inbox",
            ),
        ),
    ]
