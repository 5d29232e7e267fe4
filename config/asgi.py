import os

from django.core.wsgi import get_wsgi_application

from clarifications.waiting.gateway import Gateway

os.environ.setdefault("DJANGO_SETTINGS_MODULE", f"{__package__}.settings")

application = Gateway(get_wsgi_application())
