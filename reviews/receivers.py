from typing import Any

from django.contrib.auth.models import User
from django.db.models.signals import post_save
from django.dispatch import receiver

from clarifications.models import Agent, ModelCall
from clarifications.services import Change
from clarifications.signals import chores_due, demo_created, session_changed

from .facts import clear_backlog_if_due, mark_changed


@receiver(session_changed)
def note_change(change: Change, **kwargs: Any) -> None:
    mark_changed(change.session)


@receiver(post_save, sender=ModelCall)
def note_model_call(instance: ModelCall, **kwargs: Any) -> None:
    """A call that ends after its session did is followed by no event."""
    mark_changed(instance.session)


@receiver(chores_due)
def keep_up(**kwargs: Any) -> None:
    clear_backlog_if_due()


@receiver(demo_created)
def add_samples(agent: Agent, user: User, **kwargs: Any) -> None:
    # Only the demo's first start needs these.
    from .editor.sample_edits import add_editing_history
    from .samples import add_reviewed_history

    add_reviewed_history(agent, user)
    add_editing_history(agent, user)
