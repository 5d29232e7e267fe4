"""What only a superuser does: setting an absence for someone who cannot, and undoing a sign-on connection."""

from django.contrib import admin
from django.http import HttpRequest

from .models import Absence, Identity


@admin.register(Absence)
class AbsenceAdmin(admin.ModelAdmin):
    list_display = ["user", "stand_in", "starts_at", "ends_at"]
    autocomplete_fields = ["user", "stand_in"]


@admin.register(Identity)
class IdentityAdmin(admin.ModelAdmin):
    list_display = readonly_fields = ("user", "issuer", "subject")
    search_fields = ["user__username"]

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False
