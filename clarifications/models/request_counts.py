from django.db import models


class RequestCount(models.Model):
    """The requests that all processes have reported for one key or link, in its current minute."""

    caller = models.CharField(primary_key=True, max_length=64)
    requests = models.PositiveBigIntegerField(default=0)
    ends_at = models.FloatField(help_text="In seconds since 1970.")

    def __str__(self) -> str:
        return f"{self.requests} requests"
