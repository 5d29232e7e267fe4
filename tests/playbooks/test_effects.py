"""Each template that could lose a file, run on a scratch tree in a sandbox."""

import os
import shutil
import time
from fnmatch import fnmatchcase
from pathlib import Path

import pytest

from clarifications.core.shell import quote
from tests.playbooks.effects import CASES, EMPTY_FOLDERS, EVERY, FILES, LARGE, LINKS
from tests.playbooks.support import Talk, needs, run_sandboxed

FOLDER = None


def plant(root):
    work = root / "work [x]"
    for folder in EMPTY_FOLDERS:
        (work / folder).mkdir(parents=True)
    for path, hours in FILES.items():
        file = work / path
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(f"{path}\n" + " " * LARGE * path.endswith(".bin"))
        os.utime(file, (time.time() - hours * 3600,) * 2)
    for path, target in LINKS.items():
        (work / path).symlink_to(target)
    os.utime(work / "stale", (0, 0))
    return work


def contents(work):
    """Each file's text, each link's target, and each folder."""
    found = {}
    for parent, folders, files in os.walk(work.parent):
        for path in (Path(parent, name) for name in folders + files):
            if path.is_symlink():
                found[os.path.relpath(path, work)] = f"-> {path.readlink()}"
            else:
                found[os.path.relpath(path, work)] = FOLDER if path.is_dir() else path.read_text("latin-1").strip()
    return found


def faults(case, before, after):
    expected = {path: text for path, text in before.items() if path not in case.gone and text is not FOLDER}
    for name, text in case.holds.items():
        expected[next((path for path in after if "*" in name and fnmatchcase(path, name)), name)] = text
    files = {path: text for path, text in after.items() if text is not FOLDER}
    yield from (
        f"{path}: {files.get(path)!r}, not {expected.get(path)!r}"
        for path in sorted(files.keys() | expected.keys())
        if files.get(path) != expected.get(path)
    )
    for path in (path for path, text in before.items() if text is FOLDER and path != "."):
        is_inside = "." in case.gone_folders and not path.startswith("..")
        should_go = is_inside or any(f"{path}/".startswith(f"{folder}/") for folder in case.gone_folders)
        if should_go == (path in after):
            yield f"the folder {path} {'stayed' if should_go else 'went'}"


def commands(library, case, shell):
    """The command that the confirmation shows, which must be the result, and its listing."""
    talk = Talk(library, case.request, playbook=case.slug, known={"shell": shell, **case.answers})
    shown = talk.shown
    assert shown, (case.request, talk.asked, talk.assessment.reason)
    assert case.answers or Talk(library, case.request, "shell").assessment.playbook == case.slug, case.request
    assert talk.confirmed().text == shown[0]
    return shown[0], "".join(shown[1:])


def stand_in_for_ssh(scratch):
    """A server whose files are the sandbox's own."""
    script = scratch / "ssh"
    script.write_text("#!/bin/sh\nexec /usr/lib/openssh/sftp-server\n")
    script.chmod(0o755)
    return script, shutil.which("ssh")


@pytest.mark.parametrize("shell", EVERY)
def test_commands_touch_what_was_asked_and_nothing_else(library, shell, tmp_path):
    needs("curl", "git", "rsync", "scp", "unzip", "zip", "/usr/lib/openssh/sftp-server")
    cases = [case for case in CASES if shell in case.shells]
    shown = [commands(library, case, shell) for case in cases]
    trees = [plant(tmp_path / str(number)) for number in range(len(cases))]
    untouched = plant(tmp_path / "listed")
    before = contents(untouched)

    enter = "Set-Location -LiteralPath" if shell == "powershell" else "cd"
    script = [f"{enter} {quote(str(untouched), shell)}"]
    for _, listing in shown:
        script += [listing, "echo '<>'"]
    for case, (command, _), tree in zip(cases, shown, trees, strict=True):
        script += [f"{enter} {quote(str(tree), shell)}", case.before, command, case.after]
    done = run_sandboxed(shell, "\n".join(script), tmp_path, binds=[stand_in_for_ssh(tmp_path)])

    assert contents(untouched) == before, "A listing changed something."
    wrong = {}
    for case, (command, _), tree, listed in zip(cases, shown, trees, done.stdout.split("<>")[:-1], strict=True):
        names = {Path(path).name for path in case.gone}
        unlisted = [f"{name} was not listed" for name in sorted(names) if name not in listed]
        if found := [*faults(case, before, contents(tree)), *unlisted]:
            wrong[case.request] = (command, found)
    assert not wrong, "\n".join(map(str, wrong.items()))


@pytest.mark.parametrize("shell", ["bash", "powershell"])
@pytest.mark.parametrize(
    "request_text",
    [
        "delete folders smaller than 1 MB in /srv",
        "delete folders older than 30 days in /srv",
        "delete files and folders older than 30 days in /srv",
        "delete folders owned by bob in /srv",
        "delete folders not named keep in /srv",
        "move folders older than 30 days to /srv",
    ],
)
def test_a_folder_is_never_judged_by_its_own_entry(library, shell, request_text):
    talk = Talk(library, request_text, known={"shell": shell})
    assert talk.confirmed() is None
    assert talk.assessment.next == "unresolved"


def test_a_total_size_covers_more_files_than_one_call_takes(library, tmp_path):
    deep = tmp_path.joinpath("work", *["x" * 250] * 12)
    deep.mkdir(parents=True)
    for number in range(100):
        (deep / f"{number}.log").write_bytes(os.urandom(4096))
    command = Talk(library, "total size of log files").confirmed().text
    assert run_sandboxed("bash", command, tmp_path, folder=tmp_path / "work").stdout == "400 KB in total\n"


def test_the_sandbox_cannot_write_outside_its_scratch_folder(tmp_path):
    (scratch := tmp_path / "scratch").mkdir()
    run_sandboxed("bash", "touch inside ../outside", scratch)
    assert (scratch / "inside").exists() and not (tmp_path / "outside").exists()
