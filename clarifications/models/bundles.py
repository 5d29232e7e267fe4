from django.db import models


class Bundle(models.Model):
    """The digest of the bundled playbooks and prompts that were last loaded, so that a start can skip the work."""

    digest = models.CharField(max_length=64, primary_key=True)

    def __str__(self) -> str:
        return self.digest
