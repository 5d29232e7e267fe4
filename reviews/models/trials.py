"""One step in the playground. It is no session, so no list, insight or webhook knows of it."""

from django.db import models

from clarifications.models import OrderedJSONField, PlaybookVersion, PromptVersion


class Trial(models.Model):
    """With neither version, it tries what is published."""

    playbook_version = models.ForeignKey(PlaybookVersion, models.CASCADE, null=True, blank=True, related_name="+")
    prompt_version = models.ForeignKey(PromptVersion, models.CASCADE, null=True, blank=True, related_name="+")
    inquiry = OrderedJSONField()
    outcome = OrderedJSONField(null=True, blank=True, help_text="Null until the worker has done it.")
    created_at = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return f"Trial {self.pk}"
