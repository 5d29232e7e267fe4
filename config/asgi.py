import os

from django.core.wsgi import get_wsgi_application
from django.urls import get_resolver

from clarifications.launch import permanent_objects
from clarifications.waiting import Gateway, Relay

os.environ.setdefault("DJANGO_SETTINGS_MODULE", f"{__package__}.settings")


def watch_other_processes() -> None:
    from clarifications.services import Watcher  # Its models need Django to be set up.

    Watcher().start()


with permanent_objects():
    _views = get_wsgi_application()
    get_resolver().url_patterns  # noqa: B018  Imports the views, which the first request would otherwise wait for.

gateway = Gateway(_views, on_start=watch_other_processes)
application = Relay(gateway, paths={"/mcp", "/mcp/"})
