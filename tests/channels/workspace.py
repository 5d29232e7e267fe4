"""A stand-in for a Slack workspace, on loopback. Its payloads are model-written, not recorded from Slack."""

import hashlib
import hmac
import json
import time
from itertools import count
from urllib.parse import parse_qsl, urlencode

from django.test import Client
from django_tasks_db.models import DBTaskResult

from clarifications.models.deliveries import Destination
from tests.channels.support import Receiver
from tests.support.programs import eventually

TOKEN, SIGNING_SECRET, TEAM, CHANNEL = "xoxb-for-the-tests", "signing secret", "T0000000001", "C0000000001"
_SERIAL = count(1)


def member_id(name):
    return f"U{name.upper()}"


def within(value):
    """Every object in a payload."""
    if isinstance(value, dict):
        yield value
    for inner in value.values() if isinstance(value, dict) else value if isinstance(value, list) else ():
        yield from within(inner)


def words(payload):
    return "\n".join(each["text"] for each in within(payload) if isinstance(each.get("text"), str))


def buttons(message):
    return {each["text"]["text"]: each for each in within(message) if each.get("type") == "button"}


def is_valid(blocks, most):
    checks = [len(blocks) <= most]
    for each in within(blocks):
        kind, options = each.get("type"), each.get("options", [])
        checks += [len(option["text"]["text"]) <= 75 and len(option["value"]) <= 150 for option in options]
        checks += [len(options) <= (10 if kind in {"radio_buttons", "checkboxes"} else 100)]
        checks += [len(each.get("initial_value", "")) <= 3000, None not in each.values()]
        if kind in {"plain_text", "mrkdwn", "text"}:
            checks.append(0 < len(each["text"]) <= 3000)
        elif kind == "button":
            checks.append(len(each["text"]["text"]) <= 75)
        elif kind == "actions":
            checks.append(len({inner["action_id"] for inner in each["elements"]}) == len(each["elements"]) <= 25)
    names = [block["block_id"] for block in blocks if "block_id" in block]
    return all(checks) and len(names) == len(set(names))


class Workspace(Receiver):
    def __init__(self):
        super().__init__()
        self.messages, self.ephemerals, self.views, self.members, self.limited = [], [], [], {}, {}
        self.api_url, self.socket_url = f"http://{self.host}/api/", None
        self.post = lambda body, headers: Client().post("/slack/events", body, headers.pop("type"), headers=headers)

    def add(self, name, **fields):
        profile = {"email": f"{name}@example.com"}
        self.members[member_id(name)] = {"id": member_id(name), "team_id": TEAM, "profile": profile, **fields}

    # The Web API

    def respond(self, handler):
        received = handler.received
        path, _, query = received.path.partition("?")
        method = path.removeprefix("/api/")
        if seconds := self.limited.pop(method, None):
            return self._send(handler, 429, {"ok": False, "error": "ratelimited"}, **{"Retry-After": str(seconds)})
        is_json = "json" in received.headers.get("content-type", "")
        arguments = received.json if is_json else dict(parse_qsl(received.body.decode() or query))
        if received.headers.get("authorization") not in {f"Bearer {TOKEN}", "Bearer xapp-for-the-tests"}:
            result = {"error": "invalid_auth"}
        elif not is_valid(arguments.get("blocks", []), 50):
            result = {"error": "invalid_blocks"}
        else:
            result = getattr(self, method.replace(".", "_"))(**arguments)
        return self._send(handler, 200, {"ok": "error" not in result, **result})

    def _send(self, handler, status, result, **headers):
        body = json.dumps(result).encode()
        handler.reply(status, **{"content-length": str(len(body)), "content-type": "application/json"}, **headers)
        handler.wfile.write(body)

    def auth_test(self):
        return {"team_id": TEAM}

    def apps_connections_open(self, **arguments):
        return {"url": self.socket_url}

    def users_info(self, user):
        return {"user": self.members[user]} if user in self.members else {"error": "user_not_found"}

    def users_lookupByEmail(self, email):
        found = [each for each in self.members.values() if each["profile"]["email"] == email]
        return {"user": found[0]} if found else {"error": "users_not_found"}

    def chat_postMessage(self, channel, **message):
        channel = {"#approvals": CHANNEL, CHANNEL: CHANNEL}.get(channel) or (channel[0] in "UD" and f"D{channel[1:]}")
        if not channel:
            return {"error": "channel_not_found"}
        self.messages.append(message | {"channel": channel, "ts": f"1800000000.{next(_SERIAL):06}"})
        return {"channel": channel, "ts": self.messages[-1]["ts"]}

    def chat_update(self, channel, ts, **message):
        next(each for each in self.messages if (each["channel"], each["ts"]) == (channel, ts)).update(message)
        return {}

    def chat_postEphemeral(self, **message):
        self.ephemerals.append(message)
        return {}

    def views_open(self, trigger_id, view):
        if not is_valid(view["blocks"], 100) or len(view["title"]["text"]) > 24:
            return {"error": "invalid_arguments"}
        self.views.append(view | {"id": f"V{next(_SERIAL)}"})
        return {}

    # What people do

    def send(self, payload, *, secret=SIGNING_SECRET, age=0, **headers):
        is_event = payload["type"] in {"event_callback", "url_verification"}
        body = json.dumps(payload) if is_event else urlencode({"payload": json.dumps(payload)})
        stamp = str(int(time.time() - age))
        signature = hmac.new(secret.encode(), f"v0:{stamp}:{body}".encode(), hashlib.sha256).hexdigest()
        signed = {"X-Slack-Request-Timestamp": stamp, "X-Slack-Signature": f"v0={signature}"}
        kind = "application/json" if is_event else "application/x-www-form-urlencoded"
        return self.post(body, {"type": kind, **signed, **headers})

    def tapping(self, name, label, message=None):
        message = message or self.messages[0]
        return {
            "type": "block_actions",
            "team": {"id": TEAM},
            "user": {"id": member_id(name)},
            "trigger_id": "trigger",
            "container": {"type": "message", "channel_id": message["channel"], "message_ts": message["ts"]},
            "actions": [buttons(message)[label] | {"block_id": "row", "action_ts": f"1800000001.{next(_SERIAL):06}"}],
        }

    def tap(self, name, label, message=None):
        assert self.send(self.tapping(name, label, message)).status_code == 200
        run_all()

    def saying(self, name, text, **fields):
        under = self.messages[0]
        event = {"type": "message", "user": member_id(name), "text": text, "ts": f"1800000002.{next(_SERIAL):06}"}
        event |= {"channel": under["channel"], "thread_ts": under["ts"], **fields}
        app = {"team_id": TEAM, "user_id": "UASKBACK", "is_bot": True}
        return {
            "type": "event_callback",
            "authorizations": [app],
            "team_id": TEAM,
            "event_id": f"Ev{next(_SERIAL)}",
            "event": event,
        }

    def say(self, name, text, **fields):
        assert self.send(self.saying(name, text, **fields)).status_code == 200
        run_all()

    def open_form(self, name):
        before = len(self.views)
        self.send(self.tapping(name, "Answer" if "Answer" in buttons(self.messages[0]) else "More…"))
        eventually(lambda: len(self.views) > before)
        return self.views[-1]

    def submit(self, name, view, **entered):
        """Fields go by their IDs, with _ for -, and options by their labels. Gives the errors."""
        values = {}
        for block in (each for each in view["blocks"] if each["type"] == "input"):
            element = block["element"]
            state = _state(element, entered.pop(block["block_id"].replace("-", "_"), None))
            assert block["optional"] or any(state.values()), "Slack does not send a form without its required fields"
            values[block["block_id"]] = {element["action_id"]: {"type": element["type"], **state}}
        assert not entered
        who = {"team": {"id": TEAM}, "user": {"id": member_id(name)}}
        response = self.send({"type": "view_submission", **who, "view": view | {"state": {"values": values}}})
        assert response.status_code == 200
        run_all()
        errors = response.json()["errors"] if response.content else {}
        assert errors.keys() <= values.keys()
        return errors

    @property
    def thread(self):
        return [each["text"] for each in self.messages if "thread_ts" in each]


def _state(element, value):
    options = {option["text"]["text"]: option for option in element.get("options", [])}
    match element["type"]:
        case "checkboxes" | "multi_static_select":
            return {"selected_options": [options[each] for each in value] if value else element.get("initial_options")}
        case "radio_buttons" | "static_select":
            return {"selected_option": options[value] if value else element.get("initial_option")}
        case "datepicker" | "timepicker" as kind:
            return {f"selected_{kind[:4]}": value or element.get(f"initial_{kind[:4]}")}
    return {"value": element.get("initial_value") if value is None else value or None}


def in_channel(agent, address="slack:#approvals"):
    return Destination.objects.create(agent=agent, kind="slack", address=address, label=address)


def run_all():
    """Run jobs until none is due."""
    while job := DBTaskResult.objects.ready().order_by("enqueued_at").first():
        job.task.call(*job.args_kwargs["args"])
        job.delete()
