from datetime import date, datetime, timedelta

from django import template
from django.contrib.auth.models import User

from .. import authority, roles

register = template.Library()
register.filter("is_pending", authority.is_pending)


@register.filter
def role(user: User) -> str:
    return "Superuser" if user.is_superuser else roles.role_of(user) or "Respondent"


@register.filter
def name(user: User) -> str:
    return user.get_full_name() or user.get_username()


@register.filter(expects_localtime=True)
def last_day(end: datetime) -> date:
    return (end - timedelta(microseconds=1)).date()
