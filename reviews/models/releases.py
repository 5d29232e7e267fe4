"""The record of who made which version live."""

from django.db import models

from clarifications.models import PlaybookVersion, PromptVersion


class AboutAVersion(models.Model):
    """Names a version of either a playbook or a prompt, as a session does."""

    playbook_version = models.ForeignKey(PlaybookVersion, models.CASCADE, null=True, blank=True, related_name="+")
    prompt_version = models.ForeignKey(PromptVersion, models.CASCADE, null=True, blank=True, related_name="+")
    author = models.CharField(max_length=150)
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        abstract = True
        ordering = ["-pk"]
        constraints = [
            models.CheckConstraint(
                condition=models.Q(playbook_version=None) ^ models.Q(prompt_version=None),
                name="%(class)s_names_one_version",
            )
        ]

    @property
    def version(self) -> PlaybookVersion | PromptVersion:
        version = self.playbook_version or self.prompt_version
        assert version is not None
        return version


class Release(AboutAVersion):
    class Action(models.TextChoices):
        PUBLISHED = "published", "published"
        ROLLED_BACK = "rolled_back", "rolled back to"
        WITHDRAWN = "withdrawn", "unpublished"
        SPLIT = "split", "split traffic with"
        SPLIT_ENDED = "split_ended", "ended the split with"
        ARCHIVED = "archived", "archived it at"
        RESTORED = "restored", "restored it at"

    action = models.CharField(max_length=16, choices=Action)

    def __str__(self) -> str:
        return f"{self.author} {self.get_action_display()} version {self.version.number}"
