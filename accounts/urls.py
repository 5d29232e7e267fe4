from django.contrib.auth.views import LogoutView
from django.urls import path

from .views import audit, links, own, passwords, people, sign_on, teams

urlpatterns = [
    path("accounts/", own.account, name="account"),
    path("accounts/absence/", own.absences, name="absences"),
    path("accounts/absence/<int:absence_id>/remove/", own.remove_absence, name="absence-remove"),
    path("accounts/login/", passwords.SignIn.as_view(), name="login"),
    path("accounts/logout/", LogoutView.as_view(), name="logout"),
    path("accounts/password/", passwords.ChangePassword.as_view(), name="password"),
    path("accounts/links/", links.ask, name="link-request"),
    path("accounts/links/<slug:secret>", links.use, name="sign-in-link"),  # The log masks what follows /links/.
    path("accounts/oidc/", sign_on.start, name="sign-on"),
    path("accounts/oidc/callback/", sign_on.arrive, name="sign-on-return"),
    path("admin/login/", passwords.admin_sign_in, name="admin-sign-in"),
    path("people/", people.index, name="people"),
    path("people/<int:user_id>/", people.detail, name="person"),
    path("people/<int:user_id>/link/", people.new_link, name="person-link"),
    path("people/<int:user_id>/deactivate/", people.deactivate, name="person-deactivate"),
    path("people/<int:user_id>/reactivate/", people.reactivate, name="person-reactivate"),
    path("teams/", teams.index, name="teams"),
    path("teams/<slug:slug>/", teams.detail, name="team"),
    path("teams/<slug:slug>/members/<int:user_id>/remove/", teams.remove_member, name="member-remove"),
    path("teams/<slug:slug>/delete/", teams.delete, name="team-delete"),
    path("audit/", audit.index, name="audit"),
    path("audit/export.csv", audit.export, name="audit-export"),
]
