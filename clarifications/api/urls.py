from django.urls import path

from . import file_routes, link_routes, message_routes, resolver_route, session_routes

_ROUTES = {
    "sessions": session_routes.Sessions,
    "sessions/<str:id>": session_routes.Read,
    "sessions/<str:id>/answers": session_routes.Answers,
    "sessions/<str:id>/messages": message_routes.Messages,
    "sessions/<str:id>/explanations": message_routes.Explanations,
    "sessions/<str:id>/files": file_routes.Files,
    "sessions/<str:id>/files/<str:file_id>": file_routes.Download,
    "sessions/<str:id>/assign": session_routes.Assign,
    "sessions/<str:id>/cancel": session_routes.Cancel,
    "sessions/<str:id>/decline": session_routes.Decline,
    "sessions/<str:id>/outcome": session_routes.ReportOutcome,
    "sessions/<str:id>/events": session_routes.Events,
    "links/<slug:token>": link_routes.ReadByLink,
    "links/<slug:token>/answers": link_routes.AnswersByLink,
    "links/<slug:token>/messages": link_routes.MessagesByLink,
    "links/<slug:token>/files": link_routes.FilesByLink,
    "links/<slug:token>/decline": link_routes.DeclineByLink,
    "resolve": resolver_route.Resolve,
}

urlpatterns = [path(route + slash, view.as_view()) for route, view in _ROUTES.items() for slash in ("", "/")]
