import secrets

from django.conf import settings
from django.contrib.auth.models import Group, User

from accounts import roles

from ...launch import demo_variables
from ...samples import (
    add_analysed_sessions,
    add_history,
    add_team_history,
    open_first_session,
    open_nda_intake,
    open_report,
    open_supplier_form,
    open_two_person_approval,
    sample_agent,
)
from ...services import issue_key
from ...signals import demo_created
from .serve import Command as Serve

USERNAME = "demo"


class Command(Serve):
    help = "Serve sample content from a data folder of its own, and print a link, a sign-in and a key."

    def environment(self, host: str, port: int) -> dict[str, str]:
        return super().environment(host, port) | demo_variables()

    def prepare(self) -> str:
        user, is_new = User.objects.get_or_create(username=USERNAME, defaults={"is_staff": True, "is_superuser": True})
        user.set_password(password := secrets.token_urlsafe(12))
        user.save()
        user.groups.add(Group.objects.get(name=roles.ADMIN))
        agent = sample_agent()
        if is_new:
            add_history(agent, user)
            add_team_history(user)
            demo_created.send(type(self), agent=agent, user=user)
            add_analysed_sessions(agent, user)
        session, key = open_first_session(agent), issue_key(agent)
        lines = [
            "\nAskback is running with sample content.\n",
            f"  Answer:    {session.answer_url}",
            f"  Choices:   {open_report(agent).answer_url}",
            f"  A form:    {open_supplier_form(agent).answer_url}",
            f"  Ask back:  {open_nda_intake(agent).answer_url}",
            f"  Co-sign:   {open_two_person_approval(user).answer_url}",
            f"  Review:    {settings.BASE_URL}/reviews/",
            f"  Username:  {USERNAME}",
            f"  Password:  {password}",
            f"  API key:   {key}",
            "\nTo wait for that answer as an agent would, run this in another terminal:\n",
            f"  curl -H 'Authorization: Bearer {key}' '{settings.BASE_URL}/api/v1/sessions/{session.pk}?wait=300'\n",
        ]
        return "\n".join(lines)
