"""Users and agents are managed here. Sessions are read-only, since only the services may change one."""

from typing import Any

from django.contrib import admin, messages
from django.db.models import QuerySet
from django.http import HttpRequest

from accounts.models import Team

from .models import Agent, ApiKey, Event, QuestionRow, Session
from .services import issue_key, revoke_key

admin.site.site_header = admin.site.site_title = "Askback administration"


class ReadOnly:
    def has_add_permission(self, request: HttpRequest, obj: object = None) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: object = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: object = None) -> bool:
        return False


class OfOwnDepartments(admin.ModelAdmin):
    """Lists, search, pages and actions all start from this queryset."""

    def get_queryset(self, request: HttpRequest) -> QuerySet[Any]:
        rows: Any = super().get_queryset(request)
        visible: QuerySet[Any] = rows.visible_to(request.user)
        return visible


class KeyInline(ReadOnly, admin.TabularInline):
    model = ApiKey
    fields = readonly_fields = ("prefix", "created_at", "revoked_at")


@admin.register(Agent)
class AgentAdmin(OfOwnDepartments):
    list_display = ["name", "team", "created_at"]
    search_fields = ["name"]
    inlines = [KeyInline]
    actions = ["issue_keys", "revoke_keys"]

    def formfield_for_foreignkey(self, db_field: Any, request: HttpRequest, **kwargs: Any) -> Any:
        if db_field.name == "team" and not request.user.is_superuser:
            kwargs["queryset"] = Team.objects.filter(members=request.user.pk)
        return super().formfield_for_foreignkey(db_field, request, **kwargs)

    @admin.action(description="Issue a new key", permissions=["change"])
    def issue_keys(self, request: HttpRequest, agents: QuerySet[Agent]) -> None:
        for agent in agents:
            self.message_user(request, f"Copy the key for {agent} now; it is shown once: {issue_key(agent)}")

    @admin.action(description="Revoke all keys", permissions=["change"])
    def revoke_keys(self, request: HttpRequest, agents: QuerySet[Agent]) -> None:
        for key in ApiKey.objects.filter(agent__in=agents, revoked_at=None):
            revoke_key(key)
            self.message_user(request, f"Revoked {key}", messages.WARNING)


class QuestionInline(ReadOnly, admin.TabularInline):
    model = QuestionRow
    fields = ["round", "key", "question", "question_type"]


class EventInline(ReadOnly, admin.TabularInline):
    model = Event
    fields = ["created_at", "kind", "actor", "channel", "data"]


class AgentFilter(admin.RelatedFieldListFilter):
    def field_choices(self, field: Any, request: HttpRequest, model_admin: Any) -> list[Any]:
        return list(Agent.objects.visible_to(request.user).values_list("pk", "name"))


@admin.register(Session)
class SessionAdmin(ReadOnly, OfOwnDepartments):
    list_display = ["__str__", "agent", "status", "is_sample", "created_at"]
    list_filter = ["status", ("agent", AgentFilter)]
    ordering = ["-created_at"]
    inlines = [QuestionInline, EventInline]
