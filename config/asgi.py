import os

from django.core.wsgi import get_wsgi_application

from clarifications.waiting import Gateway, Relay

os.environ.setdefault("DJANGO_SETTINGS_MODULE", f"{__package__}.settings")


def watch_other_processes() -> None:
    from clarifications.services import Watcher  # Its models need Django to be set up.

    Watcher().start()


gateway = Gateway(get_wsgi_application(), on_start=watch_other_processes)
application = Relay(gateway, paths={"/mcp", "/mcp/"})
