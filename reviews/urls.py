from django.urls import include, path

from .views import export_download, insights, list_page, session

app_name = "reviews"

one_session = [
    path("", session.session_detail, name="session"),
    path("preview/", list_page.preview, name="preview"),
    path("files/<str:file_id>", session.file, name="file"),
    path("next/", session.neighbour, {"direction": "next"}, name="next"),
    path("previous/", session.neighbour, {"direction": "previous"}, name="previous"),
    path("notes/<int:note_id>/delete/", session.delete_note, name="delete-note"),
    path("correct/<int:position>/", session.correction, name="correct"),
    path("correct/<int:position>/reply/<int:reply_id>/", session.correction, name="correct"),
]

urlpatterns = [
    path("", list_page.session_list, name="list"),
    path("sessions/<uuid:session_id>/", include(one_session)),
    path("insights/", insights.overview, name="insights"),
    path("insights/questions/", insights.ranking, name="questions"),
    path("insights/questions/<int:topic>/", insights.question, name="question"),
    path("export.csv", export_download.export, {"extension": "csv"}, name="export-csv"),
    path("export.jsonl", export_download.export, {"extension": "jsonl"}, name="export-jsonl"),
]
