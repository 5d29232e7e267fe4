from django import template

from ..services import Brand, brand_of

register = template.Library()


@register.simple_tag(takes_context=True)
def respondent_brand(context: template.Context) -> Brand | None:
    """On the pages that a link leads to. Those for analysts and admins have a session too, and keep Askback's look."""
    route = getattr(context.get("request"), "resolver_match", None)
    session = context.get("session")
    return brand_of(session.agent) if session and route and "token" in route.kwargs else None
