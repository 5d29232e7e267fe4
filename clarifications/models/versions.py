"""Prompts and playbooks. Every save is a new version; publishing moves a pointer."""

from typing import Any

from django.db import models
from django.db.models import Q

from .ordered_json import OrderedJSONField


class Versioned(models.Model):
    slug = models.SlugField(max_length=200, unique=True)
    challenger_share = models.PositiveSmallIntegerField(
        default=0, help_text="The percentage of new sessions that get the challenger instead of the published version."
    )

    class Meta:
        abstract = True
        ordering = ["slug"]
        constraints = [models.CheckConstraint(condition=Q(challenger_share__lte=100), name="%(class)s_share_in_range")]

    def __str__(self) -> str:
        return self.slug


class Version(models.Model):
    number = models.PositiveIntegerField()
    author = models.CharField(max_length=150, blank=True, help_text="A username, or blank if it came with Askback.")
    note = models.TextField(blank=True)
    parents = models.JSONField(
        null=True, blank=True, help_text="The numbers of the versions that it was made from. Null means the one before."
    )
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        abstract = True
        ordering = ["-number"]
        constraints = [models.UniqueConstraint(fields=["owner", "number"], name="%(class)s_number_is_unique")]

    def __str__(self) -> str:
        return f"Version {self.number}"

    def save(self, *args: Any, **kwargs: Any) -> None:
        if not self._state.adding:
            raise ValueError("A version never changes. Save a new one.")
        super().save(*args, **kwargs)


class Playbook(Versioned):
    published = models.ForeignKey("PlaybookVersion", models.PROTECT, null=True, blank=True, related_name="+")
    challenger = models.ForeignKey("PlaybookVersion", models.PROTECT, null=True, blank=True, related_name="+")
    archived = models.BooleanField(db_default=False, default=False, help_text="Unpublished, and left out of lists.")


class PlaybookVersion(Version):
    owner = models.ForeignKey(Playbook, models.CASCADE, related_name="versions")
    content = OrderedJSONField()


class Prompt(Versioned):
    published = models.ForeignKey("PromptVersion", models.PROTECT, null=True, blank=True, related_name="+")
    challenger = models.ForeignKey("PromptVersion", models.PROTECT, null=True, blank=True, related_name="+")


class PromptVersion(Version):
    owner = models.ForeignKey(Prompt, models.CASCADE, related_name="versions")
    content = models.TextField()
