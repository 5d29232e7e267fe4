"""The message catalogues. `python -m tests.support.catalogues` adds new messages to them, and compiles them."""

import ast
import os
import re
from io import BytesIO
from pathlib import Path

import django
from babel.messages import Catalog
from babel.messages.extract import extract
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po
from django.utils.translation import templatize

from clarifications.core.locales import FOLDER, LANGUAGES

ROOT = Path(__file__).parents[2]
KEYWORDS = {"_": None, "later": None, "gettext": None, "gettext_lazy": None, "ngettext": (1, 2)}
EACH = [(language, domain) for language in LANGUAGES[1:] for domain in ("django", "djangojs")]


def _in_python(text):
    for node in ast.walk(ast.parse(text)):
        if isinstance(node, ast.Call) and (name := getattr(node.func, "id", "")) in KEYWORDS:
            texts = tuple(each.value for each in node.args[:2] if isinstance(each, ast.Constant))
            yield from [texts] if name == "ngettext" else texts[:1]


def _in_template(text):
    code = re.sub(r"(?m)^ +", "", templatize(text))
    return [message for _line, message, *_rest in extract("python", BytesIO(code.encode()), KEYWORDS)]


def messages(domain):
    """Each is a text, or a singular and its plural."""
    from clarifications.models import Status

    if domain == "djangojs":
        call = re.compile(r'\b_\("([^"]+)"')
        return sorted({each for path in ROOT.glob("static/js/*.js") for each in call.findall(path.read_text("utf-8"))})
    found = [str(label) for label in Status.labels]
    for path in [*ROOT.glob("clarifications/**/*.py"), *ROOT.glob("accounts/**/*.py")]:
        if re.search(r"locales|gettext", text := path.read_text("utf-8")):
            found += _in_python(text)
    for path in ROOT.glob("templates/**/*.*"):
        found += _in_template(path.read_text("utf-8"))
    return sorted(set(filter(None, found)), key=str)


def path_of(language, domain, ending):
    return FOLDER / language / "LC_MESSAGES" / f"{domain}.{ending}"


def read(language, domain):
    with path_of(language, domain, "po").open("rb") as file:
        return read_po(file)


def compiled(catalogue):
    write_mo(file := BytesIO(), catalogue)
    return file.getvalue()


def update(language, domain):
    catalogue, template = read(language, domain), Catalog()
    for message in messages(domain):
        template.add(message)
    catalogue.update(template, no_fuzzy_matching=True, update_creation_date=False)
    with path_of(language, domain, "po").open("wb") as file:
        write_po(file, catalogue, width=120, ignore_obsolete=True)
    path_of(language, domain, "mo").write_bytes(compiled(read(language, domain)))


if __name__ == "__main__":
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
    django.setup()
    for each in EACH:
        update(*each)
