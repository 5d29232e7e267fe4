import uuid

from django.conf import settings
from django.db import models
from django.utils import timezone

from .sessions import Session


def stored_name(upload: "Upload", given_name: str) -> str:
    """Nothing that the sender chose reaches a path."""
    return f"{upload.id.hex[:2]}/{upload.id.hex}"


def download_url(session_id: uuid.UUID, upload_id: object) -> str:
    return f"{settings.BASE_URL}/api/v1/sessions/{session_id}/files/{upload_id}"


class Upload(models.Model):
    """A file that was sent for a `file` question. It is an answer only once a submission names it."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    session = models.ForeignKey(Session, models.CASCADE, related_name="uploads")
    file = models.FileField(upload_to=stored_name)
    name = models.CharField(max_length=255)
    size = models.PositiveBigIntegerField()
    content_type = models.CharField(max_length=255)
    sha256 = models.CharField(max_length=64)
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.name
