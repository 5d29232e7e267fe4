"""The floor: a bare Django view that makes one durable insert or reads one row, behind the same server as Askback."""

from pathlib import Path

from django.conf import settings
from django.core.wsgi import get_wsgi_application
from django.db import connection
from django.http import HttpRequest, JsonResponse
from django.urls import path

from clarifications.waiting.gateway import Gateway


def notes(request: HttpRequest) -> JsonResponse:
    with connection.cursor() as cursor:
        if request.method == "POST":
            cursor.execute("INSERT INTO notes VALUES (%s)", [request.body])
        else:
            cursor.execute("SELECT body FROM notes LIMIT 1").fetchone()
    return JsonResponse({}, headers={"Content-Length": "2"})


urlpatterns = [path("", notes)]


def application() -> Gateway:
    setup = "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; CREATE TABLE IF NOT EXISTS notes (body)"
    database = {"ENGINE": "django.db.backends.sqlite3", "NAME": "floor.sqlite3", "CONN_MAX_AGE": None}
    settings.configure(
        ROOT_URLCONF=__name__,
        VIEW_THREADS=6,
        DATA_DIR=Path(),
        DATABASES={"default": database | {"OPTIONS": {"init_command": setup}}},
    )
    return Gateway(get_wsgi_application())
