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
