"""Reading and posting a page's form as a browser without JavaScript would."""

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
