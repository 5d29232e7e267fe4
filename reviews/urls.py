from django.urls import include, path

from .views import listing, session

app_name = "reviews"

one_session = [
    path("", session.session_detail, name="session"),
    path("preview/", listing.preview, name="preview"),
    path("next/", session.neighbour, {"direction": "next"}, name="next"),
    path("previous/", session.neighbour, {"direction": "previous"}, name="previous"),
    path("correct/<int:position>/", session.correction, name="correct"),
    path("correct/<int:position>/reply/<int:reply_id>/", session.correction, name="correct"),
]

urlpatterns = [
    path("", listing.session_list, name="list"),
    path("sessions/<uuid:session_id>/", include(one_session)),
]
