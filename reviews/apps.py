from importlib import import_module

from django.apps import AppConfig


class ReviewsConfig(AppConfig):
    name = "reviews"

    def ready(self) -> None:
        # In this order, since the editor's samples are replayed over the reviewed ones.
        import_module("reviews.receivers")
        import_module("reviews.editor.samples")
