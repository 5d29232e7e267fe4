import pytest

from clarifications.models import Prompt, Session
from clarifications.services.shelves import prompt_for
from reviews.editor.intervals import difference, rate
from reviews.verdicts import give_verdict
from tests.editor.support import at, edit, form_data, labels, open_picnic, publish, text_of, told
from tests.support.forms import soup_of
from tests.support.questions import picked


@pytest.fixture(autouse=True)
def draft(admin, picnic):
    edit(admin, 1, {"questions-0-choices-0-label": "Tart"})


def test_only_publishing_changes_new_sessions_and_never_old_ones(admin, api):
    old = open_picnic(api)
    publish(admin, 2, replacing=1)
    assert (labels(api.read(old))[0], labels(open_picnic(api))[0]) == ("Pie", "Tart")
    assert api.answer(old, picked("food", "pie")).json()["result"]["text"] == "Bring Pie."


def test_rolling_back_is_recorded_and_leaves_no_draft(admin, api):
    publish(admin, 2, replacing=1)
    publish(admin, 1, replacing=2)
    assert labels(open_picnic(api))[0] == "Pie"
    assert admin.get("/playbooks/picnic/").url == at(1)
    assert "admin rolled back to version 1" in text_of(admin.get(at(1)), ".releases")


def test_an_unpublished_playbook_gets_no_sessions(admin, api):
    admin.post(at(1, "unpublish"))
    assert open_picnic(api)["questions"][0]["id"] != "food"


def test_a_split_counts_each_versions_sessions_since_it_began(admin, api):
    api.answer(open_picnic(api), picked("food", "pie"))
    admin.post(at(2, "split"), {"share": 50})
    groups = {"Pie": [], "Tart": []}
    while min(map(len, groups.values())) < 6:
        session = open_picnic(api)
        groups[labels(session)[0]].append(session)
    for session in groups["Pie"][:6]:
        api.answer(session, picked("food", "other", "Tart"))
    for session in groups["Tart"][:5]:
        api.answer(session, picked("food", "pie"))
    api.post(f"/sessions/{groups['Tart'][5]['id']}/decline")
    api.post(f"/sessions/{groups['Tart'][0]['id']}/outcome", {"success": True})
    give_verdict(Session.objects.get(pk=groups["Pie"][0]["id"]), admin.user, "missed_question")

    page = admin.get(at(2, "traffic"))
    rows = [text_of(page, f".contrasts tbody tr:nth-child({n}) td") for n in range(1, 7)]
    assert f"Version 1 {len(groups['Pie'])} sessions" in text_of(page, "thead")
    assert rows[0] == "100% 6 of 6 61% to 100% 83% 5 of 6 44% to 97% -17 points Not clear -56 to +25"
    assert rows[3].startswith("100% 6 of 6 61% to 100% 0% 0 of 5 0% to 43% -100 points Better")
    assert rows[4:] == ["None yet 100% 1 of 1 21% to 100%", "0% 0 of 1 0% to 79% None yet"]


def sides(admin, page):
    """For each version, the count in its link and the number of sessions that the link opens."""
    links = soup_of(page).select(".contrasts thead a")
    lists = [
        {a["href"] for a in soup_of(admin.get(link["href"])).select('main a[href*="/sessions/"]')} for link in links
    ]
    return [(int(link.text.split()[0]), len(found)) for link, found in zip(links, lists, strict=True)]


@pytest.mark.parametrize("ending", [("split", {"end": "on"}), ("split", {"share": 60}), ("publish", {"replacing": 1})])
def test_an_ended_split_keeps_its_comparison_and_its_links_open_what_they_count(admin, api, ending):
    open_picnic(api)
    address = admin.post(at(2, "split"), {"share": 50}).url
    assert sides(admin, admin.get(address)) == [(0, 0), (0, 0)]
    got = [labels(open_picnic(api))[0] for _ in range(4)]
    admin.post(at(2, "split"), {"share": 50})
    admin.post(at(2, ending[0]), ending[1])
    open_picnic(api)
    page = admin.get(address)
    assert sides(admin, page) == [(got.count("Pie"),) * 2, (got.count("Tart"),) * 2]
    assert "Sessions of the split from" in text_of(page)
    assert sum(count for count, _ in sides(admin, admin.get(at(2, "traffic?split=none")))) == 6


def test_the_traffic_tab_opens_on_the_last_split_that_had_sessions(admin, api):
    admin.post(at(2, "split"), {"share": 50})
    open_picnic(api)
    publish(admin, 2, replacing=1)
    for number in (1, 2):
        assert "Version 2 against version 1 Sessions of the split" in text_of(admin.get(at(number, "traffic")))


def test_a_draft_that_was_passed_over_is_no_roll_back_and_shows_its_changes_first(admin, api):
    edit(admin, 2, {"questions-0-choices-0-label": "Pasty"})
    publish(admin, 3, replacing=1)
    assert "Roll back to version 1" in text_of(admin.get(at(1)))
    assert "Roll back" not in text_of(admin.get(at(2)))
    asked = publish(admin, 2, replacing=3)
    assert (text_of(asked, ".added mark"), labels(open_picnic(api))[0]) == ("Tart", "Pasty")
    admin.post(at(2, "publish"), form_data(asked, "main form"))
    assert text_of(admin.get(at(2)), ".releases li").startswith("admin published version 2")
    assert admin.get("/playbooks/picnic/").url == at(2)


def test_a_split_can_be_ended_and_needs_a_share_in_range(admin, picnic):
    assert "less than or equal to 99" in told(admin.post(at(2, "split"), {"share": 100}))
    assert "the published version and one other" in told(admin.post(at(1, "split"), {"share": 10}))
    admin.post(at(2, "split"), {"share": 10})
    admin.post(at(2, "split"), {"end": "on"})
    picnic.refresh_from_db()
    assert (picnic.challenger, picnic.challenger_share) == (None, 0)


def test_the_interval_of_a_difference_is_newcombes():
    gap = difference(rate(48, 80), rate(56, 70))
    assert (round(gap.low, 2), round(gap.value, 2), round(gap.high, 2)) == (5.24, 20, 33.39)


def test_a_prompt_is_checked_saved_and_published(admin):
    url = "/prompts/resolve/versions/1/edit"
    data = form_data(admin.get(url))
    refused = admin.post(url, data | {"text": "{{ question }}\r\n{{ repy }}"})
    assert 'Line 2: "{{ repy }}" is no placeholder. Did you mean {{ reply }}?' in text_of(refused, "[role=alert]")
    assert Prompt.objects.get(slug="resolve").versions.count() == 1

    admin.post(url, data | {"text": "{{ question }}\r\n{{ reply }}"})
    admin.post("/prompts/resolve/versions/2/publish", {"replacing": 1})
    assert prompt_for("resolve").content == "{{ question }}\n{{ reply }}"
