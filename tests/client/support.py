"""The other sides that the client's tests need."""

import signal
import subprocess
import sys
import threading
from concurrent.futures import Future
from contextlib import contextmanager
from pathlib import Path
from uuid import uuid4

from tests.support.programs import eventually
from tests.support.server import clean_environment

ASKBACK = str(Path(sys.executable).with_name("askback"))


def filled_in(example, server):
    return example.replace("https://askback.example.com", server.url).replace("YOUR_KEY", server.key)


def settings(server):
    return {"ASKBACK_URL": server.url, "ASKBACK_API_KEY": server.key}


def run_askback(*arguments, server=None, stdin="", **environment):
    environment = clean_environment(**(settings(server) if server else {}) | environment)
    return subprocess.run([ASKBACK, *arguments], input=stdin, env=environment, capture_output=True, text=True)


def node(project, server, *command):
    environment = clean_environment(**settings(server), npm_config_offline="true", npm_config_update_notifier="false")
    return subprocess.check_output(command, cwd=project, env=environment, text=True)


@contextmanager
def waiting_askback(*arguments, server, stdin):
    """The running command and the line with its link. Until it has printed that, it is too early to answer or stop."""
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    # A test run that was started in the background would hand down an ignored SIGINT.
    restore = {"preexec_fn": lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)}
    environment = clean_environment(**settings(server))
    with subprocess.Popen([ASKBACK, *arguments], env=environment, text=True, **pipes, **restore) as process:
        process.stdin.write(stdin)
        process.stdin.close()
        yield process, process.stderr.readline()


def in_background(function, *arguments, **options):
    """A daemon thread, so that a test that fails while a call is waiting does not hold up the run."""
    future = Future()

    def run():
        try:
            future.set_result(function(*arguments, **options))
        except Exception as error:
            future.set_exception(error)

    threading.Thread(target=run, daemon=True).start()
    return future


def unique(request="Set up"):
    return f"{request} {uuid4().hex}"


def sessions_for(server, words):
    """The recent sessions whose request has these words, newest first."""
    return [session for session in server.api.get("/sessions").json()["results"] if words in session["request"]]


def open_session_for(server, words):
    return eventually(lambda: [session for session in sessions_for(server, words) if session["status"] == "open"])[0]


def first_choices(session):
    """An answer to each open question: its first choice, or some text."""
    answered = {answer["question_id"] for answer in session["answers"]}
    return [_first_choice(question) for question in session["questions"] if question["id"] not in answered]


def _first_choice(question):
    if question["question_type"] == "text":
        return {"question_id": question["id"], "text": "2027-03-31" if question["format"] == "date" else "3"}
    pick = {"id": question["choices"][0]["id"]}
    if question["choices"][0]["requires_details"]:
        pick["details"] = "3"
    field = {"selection": pick} if question["question_type"] in ("choice", "approval") else {"selections": [pick]}
    return {"question_id": question["id"], **field}
