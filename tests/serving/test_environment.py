"""Settings as people paste them."""

import runpy
from urllib.parse import quote, unquote, urlsplit

import pytest
from django.core.exceptions import ImproperlyConfigured

PASSWORDS = ["hush/hush", "123/hush", "/hush+a==", "hush#1", "hush?x", "p@hush/x", "a:hush", "[hush]", "$hush", "hü,sh"]


@pytest.fixture
def read(monkeypatch, tmp_path):
    def read(**environment):
        with monkeypatch.context() as patch:
            for name, value in {"ASKBACK_DATA_DIR": str(tmp_path), "DATABASE_URL": "", **environment}.items():
                patch.setenv(name, value)
            return runpy.run_module("config.settings")

    return read


pytestmark = pytest.mark.filterwarnings("ignore:'config.settings' found in sys.modules")


@pytest.mark.parametrize("write", [str, lambda password: quote(password, safe="")], ids=["pasted", "encoded"])
@pytest.mark.parametrize("password", PASSWORDS)
def test_a_password_arrives_whole_in_every_address(read, password, write):
    settings = read(
        DATABASE_URL=f"postgres://ask:{write(password)}@db:6432/askback?sslmode=require",
        ASKBACK_LISTEN_URL=f"postgres://ask:{write(password)}@db/askback",
        ASKBACK_CACHE_URL=f"redis://:{write(password)}@cache:6379/1",
        ASKBACK_EMAIL_URL=f"smtp+tls://ask@example.com:{write(password)}@mail:587",
    )
    database, cache = settings["DATABASES"]["default"], urlsplit(settings["CACHES"]["default"]["LOCATION"])
    assert [database[name] for name in ("USER", "PASSWORD", "HOST", "PORT")] == ["ask", password, "db", 6432]
    assert (database["NAME"], database["OPTIONS"]["sslmode"]) == ("askback", "require")
    assert settings["LISTEN_CONNECTION"] == {"user": "ask", "password": password, "host": "db", "dbname": "askback"}
    assert (unquote(cache.password), cache.hostname, cache.path) == (password, "cache", "/1")
    mail = [settings[f"EMAIL_{name}"] for name in ("HOST_USER", "HOST_PASSWORD", "HOST", "PORT")]
    assert mail == ["ask@example.com", password, "mail", 587]


@pytest.mark.parametrize(
    ("address", "host"),
    [
        ("postgres://db:5432/askback?user=ask@example.com", "db"),
        ("postgres://ask:x@db/askback?application_name=ask@web1", "db"),
        ("postgresql://ask:x@[::1]:5432/askback", "::1"),
        ("postgres://ask:x@db1:5432,db2:5432/askback", "db1,db2"),
        ("postgres://ask@//var/run/postgresql/askback", "/var/run/postgresql"),
        ("postgres:///askback", ""),
        (" postgres://db/askback\n", "db"),
    ],
)
def test_other_forms_of_an_address_are_read_as_they_are(read, address, host):
    database = read(DATABASE_URL=address)["DATABASES"]["default"]
    assert (database["HOST"], database["NAME"]) == (host, "askback")


@pytest.mark.parametrize("name", ["DATABASE_URL", "ASKBACK_CACHE_URL", "ASKBACK_EMAIL_URL", "ASKBACK_LISTEN_URL"])
@pytest.mark.parametrize(
    "address", ["postgres://ask:hush@db:port/x", "host=db password=hush", "ask:hush@db/x", "other://ask:hush@db/x"]
)
def test_an_unusable_address_is_named_and_not_quoted(read, name, address):
    with pytest.raises(ImproperlyConfigured, match=name) as refusal:
        read(**{name: address})
    assert "hush" not in str(refusal.value)


def test_a_value_that_starts_with_a_dollar_is_taken_as_written(read):
    settings = read(ASKBACK_SECRET_KEY="$ecret", ASKBACK_METRICS_TOKEN="$HOME", ASKBACK_MODEL_API_KEY="$$key")
    assert [settings[name] for name in ("SECRET_KEY", "METRICS_TOKEN", "MODEL_API_KEY")] == ["$ecret", "$HOME", "$$key"]


def test_an_empty_number_is_unset_and_a_wrong_one_is_named(read):
    assert read(ASKBACK_THREADS="")["VIEW_THREADS"] == 6
    with pytest.raises(ImproperlyConfigured, match="ASKBACK_THREADS must be a whole number"):
        read(ASKBACK_THREADS="many")


def test_the_fallback_and_the_generated_secret_still_decrypt_but_sign_nobody_in(read):
    generated = read()["SECRET_KEY"]
    settings = read(ASKBACK_SECRET_KEY="new", ASKBACK_SECRET_KEY_FALLBACK="old")
    assert (settings["SECRET_KEY"], settings["ENCRYPTION_SECRETS"]) == ("new", ["new", "old", generated])
    assert "SECRET_KEY_FALLBACKS" not in settings
