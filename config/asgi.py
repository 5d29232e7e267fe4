import os

from django.core.wsgi import get_wsgi_application

from clarifications.waiting.gateway import Gateway
from clarifications.waiting.relay import Relay

os.environ.setdefault("DJANGO_SETTINGS_MODULE", f"{__package__}.settings")

gateway = Gateway(get_wsgi_application())
application = Relay(gateway, paths={"/mcp", "/mcp/"})
