from django.contrib.auth.models import AnonymousUser, User
from django.db import models
from django.db.models import Q

from accounts.models import Membership, Team

Visitor = User | AnonymousUser


class Logo(models.Model):
    """A small PNG, named by its content so that its address can be cached for good."""

    digest = models.CharField(max_length=64, primary_key=True)
    png = models.BinaryField()

    def __str__(self) -> str:
        return self.digest


class AgentQuerySet(models.QuerySet["Agent"]):
    def visible_to(self, user: Visitor) -> "AgentQuerySet":
        """The one rule of departments: an agent with a team is for its members. It does not ask for a role."""
        if not user.is_active:
            return self.none()
        if user.is_superuser:
            return self.all()
        return self.filter(Q(team=None) | Q(team__in=Membership.objects.filter(user=user.pk).values("team")))


class Agent(models.Model):
    """A program that asks. Respondents see its `shown_name`."""

    name = models.CharField(max_length=100, unique=True)
    # Protected, since clearing it would show the agent's sessions to every analyst.
    team = models.ForeignKey(
        Team,
        models.PROTECT,
        null=True,
        blank=True,
        related_name="agents",
        help_text="Only this team's analysts and admins see the agent and its sessions.",
    )
    requires_sign_in = models.BooleanField(
        default=False,
        db_default=False,
        help_text="Only an assignee's own sign-in can answer its new sessions, whatever the agent asks for.",
    )
    # Set on the agent's Appearance page, which checks them.
    display_name = models.CharField(max_length=100, blank=True, default="", db_default="", editable=False)
    accent = models.CharField(max_length=7, blank=True, default="", db_default="", editable=False)
    logo = models.ForeignKey(Logo, models.SET_NULL, null=True, blank=True, related_name="agents", editable=False)
    embed_origins = models.JSONField(default=list, blank=True, editable=False)
    created_at = models.DateTimeField(auto_now_add=True)

    objects = AgentQuerySet.as_manager()

    class Meta:
        ordering = ["name"]

    def __str__(self) -> str:
        return self.name

    @property
    def shown_name(self) -> str:
        return self.display_name or self.name


class ApiKey(models.Model):
    """Only a key's digest is stored, with enough of its start to tell it from the others."""

    agent = models.ForeignKey(Agent, models.CASCADE, related_name="keys")
    prefix = models.CharField(max_length=12, editable=False)
    digest = models.CharField(max_length=64, unique=True, editable=False)
    created_at = models.DateTimeField(auto_now_add=True)
    revoked_at = models.DateTimeField(null=True, blank=True, editable=False)

    class Meta:
        verbose_name = "API key"

    def __str__(self) -> str:
        return f"{self.prefix}…"
