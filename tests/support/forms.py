"""Reading and posting a page's form as a browser without JavaScript would."""

import re
from collections import defaultdict

from bs4 import BeautifulSoup


def soup_of(response):
    return BeautifulSoup(response.content, "html.parser")


def hidden_fields(page):
    fields = defaultdict(list)
    for field in page.select("main form input[type=hidden]"):
        fields[field["name"]].append(field["value"])
    return dict(fields)


def fill_in(client, session, **fields):
    url = session["answer_url"]
    return client.post(url, data=hidden_fields(soup_of(client.get(url))) | fields)


def press(client, session, **fields):
    """Posts the page as it stands, and gives the one that follows."""
    page = soup_of(client.get(session["answer_url"]))
    shown = {field["name"]: field["value"] for field in page.select("input[checked], input[type=text]")}
    shown |= {box["name"]: box.text.strip() for box in page.select("textarea")}
    return soup_of(client.post(session["answer_url"], hidden_fields(page) | shown | fields, follow=True))


class Tab:
    """One page of a browser with no script, whose controls are found by their labels."""

    def __init__(self, client, url):
        self.client, self.url = client, url
        self.open(url)

    def open(self, url):
        return self._show(self.client.get(url, follow=True))

    @property
    def text(self):
        return " ".join(self.page.main.text.split())

    @property
    def errors(self):
        return [link.text for link in self.page.select("#error-summary a")]

    def control(self, label, nth=0):
        shown = self.page.select("main label[for]")
        labels = [each for each in shown if _words(each).startswith(label)]
        assert labels, f"No label starts with {label!r}. The page has {list(map(_words, shown))}."
        return self.page.find(id=labels[nth]["for"])

    def fill(self, label, value=True, nth=0):
        """Types text, selects an option by its label, ticks a box or chooses files."""
        control = self.control(label, nth)
        if control.get("type") in {"radio", "checkbox"}:
            others = self.fields.get(control["name"], []) if control["type"] == "checkbox" else []
            self.fields[control["name"]] = [*others, control["value"]]
        elif control.name == "select":
            option = next(each for each in control.select("option") if each.text == value)
            self.fields[control["name"]] = [option.get("value", option.text)]
        else:
            self.fields[control["name"]] = value if isinstance(value, list) else [value]
        return self

    def press(self, words="Submit answers", nth=0):
        button = [each for each in self.page.select("main button") if _words(each).startswith(words)][nth]
        pressed = {button["name"]: [button["value"]]} if button.has_attr("name") else {}
        sent = {
            name: [re.sub(r"\r\n|\r|\n", "\r\n", value) if isinstance(value, str) else value for value in values]
            for name, values in (self.fields | pressed).items()
        }
        return self._show(self.client.post(button.find_parent("form").get("action", self.url), sent, follow=True))

    def _show(self, response):
        self.response, self.page, self.fields = response, soup_of(response), {}
        for control in self.page.select("main form :is(input, select, textarea)[name]"):
            kind = control.get("type")
            if control.name == "textarea":
                value = control.text.removeprefix("\n")
            elif control.name == "select":
                option = control.select_one("[selected]") or control.option
                value = option.get("value", option.text)
            elif kind == "file" or (kind in {"radio", "checkbox"} and not control.has_attr("checked")):
                continue
            else:
                value = control.get("value", "") if kind == "hidden" else re.sub("[\r\n]", "", control.get("value", ""))
            self.fields.setdefault(control["name"], []).append(value)
        return self


def _words(element):
    return " ".join(element.text.split())
