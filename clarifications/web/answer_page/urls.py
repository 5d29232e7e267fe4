from django.urls import path

from . import fragments, hand_over, views

urlpatterns = [
    path("hand-over/<uuid:session_id>", hand_over.hand_over, name="hand-over"),
    path("<slug:token>", views.answer, name="answer"),
    path("<slug:token>/", views.answer),
    path("<slug:token>/check", views.check, name="answer-check"),
    path("<slug:token>/decline", views.decline, name="answer-decline"),
    path("<slug:token>/details/<int:number>/<int:position>", fragments.details, name="answer-details"),
    path("<slug:token>/draft", fragments.draft, name="answer-draft"),
    path("<slug:token>/live", fragments.live, name="answer-live"),
]
