import json
import logging
import sys

import pytest
from prometheus_client.parser import text_string_to_metric_families

from clarifications.telemetry.logs import PrivateJSONFormatter


def test_metrics_need_their_token_and_count_sessions_and_requests(api, client, settings):
    assert client.get("/metrics", headers={"Authorization": "Bearer "}).status_code == 401
    settings.METRICS_TOKEN = "scrape"
    session = api.create()
    client.get(session["answer_url"])

    scraped = client.get("/metrics", headers={"Authorization": "Bearer scrape"}).text

    samples = [sample for family in text_string_to_metric_families(scraped) for sample in family.samples]
    assert ("askback_sessions", {"status": "open"}, 1) in [sample[:3] for sample in samples]
    assert {"method": "GET", "route": "/a/<slug:token>", "status": "200"} in [sample.labels for sample in samples]


def test_a_logged_failure_holds_no_link_key_or_data():
    answer = "what somebody typed"
    try:
        raise ValueError(answer)
    except ValueError:
        message = f"Failed: /a/s3cret-token/check with ab_{'0' * 48}"
        record = logging.LogRecord("django.request", logging.ERROR, "", 0, message, (), sys.exc_info())

    line = json.loads(PrivateJSONFormatter().format(record))

    assert line["message"] == "Failed: /a/[secret]/check with ab_[secret]"
    assert line["exc_info"].endswith("ValueError")
    assert answer not in str(line)


@pytest.mark.parametrize("host", ["10.1.2.3:8000", "[fd00::1]:8000", "askback_web_1"])
def test_a_probe_may_call_by_any_address_and_nothing_else_may(db, client, settings, host):
    settings.METRICS_TOKEN = "scrape"
    headers = {"Host": host, "Authorization": "Bearer scrape"}
    statuses = [client.get(path, headers=headers).status_code for path in ("/healthz", "/metrics", "/accounts/login/")]
    assert statuses == [200, 200, 400]
