from django.db import models
from django.utils import timezone


class FormReceipt(models.Model):
    """The last form that one rendered page sent, kept for a minute so that a repeat gets the same response."""

    page = models.CharField(primary_key=True, max_length=64, help_text="A digest of the page's token and the sign-in.")
    form = models.CharField(max_length=64, help_text="A digest of the address and the fields.")
    response = models.TextField(blank=True, help_text="Encrypted. Empty while the form is being handled.")
    created_at = models.DateTimeField(default=timezone.now, db_index=True)

    def __str__(self) -> str:
        return f"Form sent at {self.created_at}"
