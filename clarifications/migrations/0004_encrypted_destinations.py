from django.apps.registry import Apps
from django.conf import settings
from django.db import migrations, models

import clarifications.models.encryption

ENCRYPTED = ["address", "label", "secret"]


def encrypt(apps: Apps, schema_editor: object) -> None:
    """The field reads clear text as it is, and encrypts what it saves."""
    for destination in apps.get_model("clarifications", "Destination").objects.all():
        destination.save(update_fields=ENCRYPTED)


def decrypt(apps: Apps, schema_editor: object) -> None:
    destinations = apps.get_model("clarifications", "Destination").objects
    for row in destinations.values("pk", *ENCRYPTED):
        if isinstance(row["address"], clarifications.models.encryption.Unreadable):
            raise ValueError("A destination cannot be decrypted. Set the secret key that it was saved under.")
        destinations.filter(pk=row["pk"]).update(**{name: models.Value(row[name]) for name in ENCRYPTED})


class Migration(migrations.Migration):
    dependencies = [
        ("clarifications", "0003_form_receipts"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.AddField(
            model_name="destination",
            name="from_account",
            field=models.BooleanField(db_default=False, default=False, help_text="Follows its user's email address."),
        ),
        migrations.AlterField(
            model_name="destination",
            name="address",
            field=clarifications.models.encryption.EncryptedTextField(),
        ),
        migrations.AlterField(
            model_name="destination",
            name="label",
            field=clarifications.models.encryption.EncryptedTextField(help_text="The address without its credentials."),
        ),
        migrations.AlterField(
            model_name="destination",
            name="secret",
            field=clarifications.models.encryption.EncryptedTextField(blank=True, help_text="Signs a webhook."),
        ),
        migrations.AddConstraint(
            model_name="destination",
            constraint=models.UniqueConstraint(
                condition=models.Q(("from_account", True)), fields=("user",), name="one_account_address"
            ),
        ),
        migrations.RunPython(encrypt, decrypt),
    ]
