import os

from django.core.wsgi import get_wsgi_application
from django.urls import get_resolver

from clarifications.launch import permanent_objects
from clarifications.waiting import Gateway, Relay

os.environ.setdefault("DJANGO_SETTINGS_MODULE", f"{__package__}.settings")

with permanent_objects():
    _views = get_wsgi_application()
    get_resolver().url_patterns  # noqa: B018  Imports the views, which the first request would otherwise wait for.
    from clarifications.services import Watcher, find_caller  # Their models need Django to be set up.

gateway = Gateway(_views, on_start=lambda: Watcher().start(), find_caller=find_caller)
application = Relay(gateway, paths={"/mcp", "/mcp/"})
