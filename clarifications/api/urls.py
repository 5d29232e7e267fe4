from django.urls import path

from . import files, links, messages, resolving, sessions

_ROUTES = {
    "sessions": sessions.Sessions,
    "sessions/<str:id>": sessions.Read,
    "sessions/<str:id>/answers": sessions.Answers,
    "sessions/<str:id>/messages": messages.Messages,
    "sessions/<str:id>/explanations": messages.Explanations,
    "sessions/<str:id>/files": files.Files,
    "sessions/<str:id>/files/<str:file_id>": files.Download,
    "sessions/<str:id>/assign": sessions.Assign,
    "sessions/<str:id>/cancel": sessions.Cancel,
    "sessions/<str:id>/decline": sessions.Decline,
    "sessions/<str:id>/outcome": sessions.ReportOutcome,
    "sessions/<str:id>/events": sessions.Events,
    "links/<slug:token>": links.Read,
    "links/<slug:token>/answers": links.Answers,
    "links/<slug:token>/messages": links.Messages,
    "links/<slug:token>/files": links.Files,
    "links/<slug:token>/decline": links.Decline,
    "resolve": resolving.Resolve,
}

urlpatterns = [path(route + slash, view.as_view()) for route, view in _ROUTES.items() for slash in ("", "/")]
