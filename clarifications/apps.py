from django.apps import AppConfig
from django.db.models.signals import post_migrate


class ClarificationsConfig(AppConfig):
    name = "clarifications"

    def ready(self) -> None:
        from . import agent_audit, diagnosis  # noqa: F401
        from .channels import receivers  # noqa: F401
        from .llm import configuration  # noqa: F401
        from .permissions import create_roles
        from .services import bundled, responses, uploads  # noqa: F401

        post_migrate.connect(create_roles, sender=self)
