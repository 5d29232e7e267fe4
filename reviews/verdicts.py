"""Recording what an analyst thinks. Nothing here writes to the session or its history."""

from django.contrib.auth.models import User
from django.db import transaction
from django.utils import timezone

from accounts import roles
from clarifications.core.answers import Answer
from clarifications.models import Event, Session

from .facts import mark_changed
from .models import Correction, Note, Verdict


@transaction.atomic
def give_verdict(session: Session, author: User, kind: str, question_id: str = "") -> Verdict:
    at_fault = "" if kind == Verdict.Kind.GOOD else question_id
    verdict, _ = Verdict.objects.update_or_create(
        session=session, author=author, defaults={"kind": kind, "question_id": at_fault, "created_at": timezone.now()}
    )
    mark_changed(session)
    return verdict


@transaction.atomic
def add_note(session: Session, author: User, text: str) -> Note:
    """The same note again is the one note: a browser's Back puts it in the form once more."""
    mark_changed(session)
    fields = {"session": session, "author": author, "text": text}
    return Note.objects.filter(**fields).first() or Note.objects.create(**fields)


def may_delete(user: User, note: Note) -> bool:
    return note.author_id == user.pk or user.has_perm(roles.CONFIGURE)


@transaction.atomic
def delete_note(note: Note) -> None:
    mark_changed(note.session)
    note.delete()


@transaction.atomic
def correct(session: Session, author: User, answer: Answer, reply: Event | None = None) -> Correction:
    """`answer` has passed the validator."""
    mark_changed(session)
    return Correction.objects.create(
        session=session, author=author, question_id=answer.question_id, answer=answer.to_json(), reply=reply
    )
