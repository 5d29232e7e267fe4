from django.contrib.auth.views import LogoutView
from django.urls import path

from .views import audit_pages, link_pages, passwords, people_pages, profile, provider_trips, team_pages

urlpatterns = [
    path("accounts/", profile.account, name="account"),
    path("accounts/absence/", profile.absences, name="absences"),
    path("accounts/absence/<int:absence_id>/remove/", profile.remove_absence, name="absence-remove"),
    path("accounts/login/", passwords.SignIn.as_view(), name="login"),
    path("accounts/logout/", LogoutView.as_view(), name="logout"),
    path("accounts/password/", passwords.ChangePassword.as_view(), name="password"),
    path("accounts/links/", link_pages.ask, name="link-request"),
    path("accounts/links/<slug:secret>", link_pages.use, name="sign-in-link"),  # The log masks what follows /links/.
    path("accounts/oidc/", provider_trips.start, name="sign-on"),
    path("accounts/oidc/callback/", provider_trips.arrive, name="sign-on-return"),
    path("admin/login/", passwords.admin_sign_in, name="admin-sign-in"),
    path("people/", people_pages.index, name="people"),
    path("people/<int:user_id>/", people_pages.detail, name="person"),
    path("people/<int:user_id>/link/", people_pages.new_link, name="person-link"),
    path("people/<int:user_id>/deactivate/", people_pages.deactivate, name="person-deactivate"),
    path("people/<int:user_id>/reactivate/", people_pages.reactivate, name="person-reactivate"),
    path("teams/", team_pages.index, name="teams"),
    path("teams/<slug:slug>/", team_pages.detail, name="team"),
    path("teams/<slug:slug>/members/<int:user_id>/remove/", team_pages.remove_member, name="member-remove"),
    path("teams/<slug:slug>/delete/", team_pages.delete, name="team-delete"),
    path("audit/", audit_pages.index, name="audit"),
    path("audit/export.csv", audit_pages.export, name="audit-export"),
]
