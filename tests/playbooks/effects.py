"""A scratch tree, and what each request must do to it. Whatever a case does not name must stay as it is."""

from dataclasses import dataclass, field

from clarifications.core.language.words import word_set

POSIX = ("bash", "zsh", "fish")
EVERY = (*POSIX, "powershell")
LARGE = 20_000

# Each file holds its own path. The number is its age in hours.
FILES = {
    "a.log": 0,
    "day.log": 30,
    "old.log": 1000,
    "old.pdf": 1000,
    "SCAN.PDF": 1000,
    "report[1].txt": 0,
    "report1.txt": 0,
    "it's a $name.txt": 0,
    "-rf": 0,
    ".env": 1000,
    ".git/HEAD": 1000,
    ".git/logs/x.log": 0,
    "keep/notes.txt": 1000,
    "my docs/.hidden": 0,
    "my docs/a.log": 0,
    "my docs/deep/new.pdf": 0,
    "my docs/deep/keep/k.log": 0,
    "stale/big.bin": 0,
    "build/out/x.o": 0,
    "build/.cache": 0,
    "set [1]/in.txt": 0,
    "set 1/in.txt": 0,
    "../outside/far.log": 1000,
}
LINKS = {"link": "../outside", "build/far": "../../outside"}
EMPTY_FOLDERS = ["void"]

INSIDE = {path for path in FILES if not path.startswith("..")}
LOGS = {path for path in INSIDE if path.endswith(".log")}
OLD = {path for path in INSIDE if FILES[path] > 30 * 24}
PDFS = {"old.pdf", "SCAN.PDF", "my docs/deep/new.pdf"}
HIDDEN = {".env", ".git/HEAD", ".git/logs/x.log", "my docs/.hidden", "build/.cache"}
KEPT = {"keep/notes.txt", "my docs/deep/keep/k.log"}
ALL = INSIDE | LINKS.keys()


def under(folder):
    return {path for path in ALL if path.startswith(f"{folder}/")}


def holding(paths, *, folder):
    """The files again, in another folder."""
    return {f"{folder}/{path}": path for path in paths}


@dataclass
class Case:
    slug: str
    request: str
    gone: set = field(default_factory=set)
    """Files and links. A folder may go only if it is in `gone_folders`, or under one."""
    holds: dict = field(default_factory=dict)
    """New or changed files, each with the text that it starts with. A * in a name stands for anything."""
    gone_folders: tuple = ()
    shells: tuple = EVERY
    answers: dict = field(default_factory=dict)
    before: str = ""
    after: str = ""
    """Steps that prepare the tree, and that unpack a result. Every shell must be able to run them."""


def deletes(request, gone, *gone_folders, **options):
    return Case("delete-matching-files", request, set(gone), gone_folders=gone_folders, **options)


DOCS = under("my docs")
PACK = "tar -cf ../outside/p.tar a.log keep; cp old.log a.log; rm -r keep"
ZIP = "zip -qr ../outside/p.zip a.log keep; cp old.log a.log; rm -r keep"
SERVER = "server:../outside"

CASES = [
    deletes("delete everything in .", ALL, "."),
    deletes('delete everything in "my docs"', DOCS, "my docs/deep"),
    deletes("delete the files in ./build", under("build") - {"build/far"}),
    deletes("delete log files here", LOGS),
    deletes("delete log files here, not recursively", {"a.log", "day.log", "old.log"}),
    deletes("delete everything here except *.pdf", ALL - PDFS),
    deletes("delete everything here but keep the PDFs", ALL - PDFS),
    deletes("delete everything here except hidden files", INSIDE - HIDDEN, shells=POSIX),
    deletes("delete files here not named keep", INSIDE - KEPT),
    deletes("delete everything here except the keep folder", ALL - KEPT),
    deletes("delete files here except old.log and day.log", INSIDE - {"old.log", "day.log"}),
    deletes("delete files here except report[1].txt", INSIDE - {"report[1].txt", "report1.txt"}),
    deletes("delete log files here except in .git", LOGS - HIDDEN),
    deletes('delete files named "report[1].txt" here', {"report[1].txt"}),
    deletes("delete txt files", {"set [1]/in.txt"}, answers={"where": "set [1]"}),
    deletes("delete files smaller than 1 KB here", INSIDE - {"stale/big.bin"}),
    deletes("delete a.log from this folder", {"a.log"}, shells=POSIX),
    deletes("delete files larger than 10 KB here", {"stale/big.bin"}),
    deletes("delete files here older than day.log", OLD, shells=POSIX),
    deletes("delete folders named build here", under("build"), "build"),
    deletes("delete empty folders here", (), "void", shells=POSIX),
    deletes("delete hidden files here", {".env", "my docs/.hidden", "build/.cache"}, shells=POSIX),
    deletes("delete symlinks here", LINKS),
    deletes("delete log files", {"my docs/a.log", "my docs/deep/keep/k.log", "../outside/far.log"},
            answers={"where": '"my docs" and ../outside'}),
    Case("delete-old-files", "delete files older than 30 days here", OLD),
    Case("delete-old-files", "delete files older than 1 day here", OLD | {"day.log"}),
    Case("delete-old-files", "delete old files", OLD - PDFS, shells=POSIX,
         answers={"where": "this folder, but keep the PDFs", "age": "month"}),
    Case("delete-path", "delete the build folder", under("build"), gone_folders=("build",)),
    Case("delete-path", "delete", {"report[1].txt"}, answers={"target": "report[1].txt"}),
    Case("delete-path", "delete", {"-rf"}, answers={"target": "-rf"}),
    Case("delete-path", "delete", {"it's a $name.txt"}, answers={"target": "\"it's a $name.txt\""}),
    Case("delete-path", "delete ./link/", {"link"}),
    Case("delete-path", "delete *.log", {"a.log", "day.log", "old.log"}),
    Case("empty-file", "empty a.log", holds={"a.log": ""}),
    Case("move", "move a.log and old.log to new/place", {"a.log", "old.log"},
         holding(["a.log", "old.log"], folder="new/place")),
    Case("move", "move *.pdf to ./new", {"old.pdf"}, {"new/old.pdf": "old.pdf"}, shells=POSIX),
    Case("move", "move o*.log to ./new", {"old.log"}, {"new/old.log": "old.log"}),
    Case("move", 'move a.log to "my docs"'),
    Case("move", "move", {"report[1].txt"}, {"set [1]/report[1].txt": "report[1].txt"},
         answers={"source": "report[1].txt", "destination": "set [1]"}),
    Case("rename", "rename a.log to b.log", {"a.log"}, {"b.log": "a.log"}),
    Case("rename", "rename a.log to old.log"),
    Case("copy", 'copy "my docs" to ./twin', holds={path.replace("my docs", "twin"): path for path in DOCS}),
    Case("copy", "copy a.log and old.log to ./new", holds=holding(["a.log", "old.log"], folder="new")),
    Case("copy", "copy a.log to old.log"),
    Case("copy", 'copy a.log to "my docs"'),
    Case("move-matching-files", "move pdf files to ./new", PDFS - {"SCAN.PDF"},
         {"new/old.pdf": "old.pdf", "new/new.pdf": "my docs/deep/new.pdf"}, shells=POSIX),
    Case("move-matching-files", 'move log files to "my docs" except hidden files', {"day.log", "old.log"},
         holding(["day.log", "old.log"], folder="my docs"), shells=POSIX),
    Case("copy-matching-files", "copy pdf files to ./new",
         holds={"new/old.pdf": "old.pdf", "new/new.pdf": "my docs/deep/new.pdf"}, shells=POSIX),
    Case("back-up", 'back up "my docs/" to ./keep', before="cp old.log keep/a.log", shells=POSIX,
         holds={path.replace("my docs", "keep"): path for path in DOCS} | {"keep/a.log.*": "old.log"}),
    Case("create-archive", 'zip "my docs"', holds=holding(DOCS, folder="void"),
         after="unzip -q archive.zip -d void; rm archive.zip"),
    Case("create-archive", "zip a.log", holds={"void/a.log": "a.log"},
         after="unzip -q archive.zip -d void; rm archive.zip"),
    Case("create-archive", 'compress "my docs"', holds=holding(DOCS, folder="void"),
         after="tar -xf archive.tar.gz -C void; rm archive.tar.gz"),
    Case("create-archive", "compress ./keep", holds={"archive.tar.gz": "a.log"}, before="cp a.log archive.tar.gz"),
    Case("create-archive", "zip ./keep", holds={"archive.zip": "a.log"}, before="cp a.log archive.zip"),
    Case("extract-archive", "extract ../outside/p.tar", holds={"a.log": "old.log"}, before=PACK,
         after="rm ../outside/p.tar"),
    Case("extract-archive", "extract ../outside/p.zip", holds={"a.log": "old.log"}, before=ZIP,
         after="rm ../outside/p.zip"),
    Case("gzip-file", "gzip a.log", holds={"a.log.gz": "old.log"}, before="cp old.log a.log.gz", shells=POSIX),
    Case("replace-text", 'replace "a." with "b/" in a.log', holds={"a.log": "b/log", "a.log.bak": "a.log"},
         shells=POSIX),
    Case("replace-text", 'replace "a." with "b/" in a.log', holds={"a.log.bak": "old.log"},
         before="cp old.log a.log.bak", shells=POSIX),
    Case("split-file", "split a.log into pieces of 2 lines", holds={"a.log.part-aa": "old.log"},
         before="cp old.log a.log.part-aa", shells=POSIX),
    Case("append-line", 'append "more" to a.log', holds={"a.log": "a.log\nmore"}),
    Case("make-file", "create an empty file called a.log"),
    Case("download", "download", holds={"a.log.1": "old.log"},
         answers={"url": "file:///proc/self/cwd/old.log", "name": "a.log"}),
    Case("copy-to-server", f'copy "my docs" to {SERVER}', holds=holding(DOCS, folder="../outside")),
    Case("copy-from-server", f"copy {SERVER}/far.log to ./void", holds={"void/far.log": "../outside/far.log"}),
    Case("schedule-job", 'schedule a job "ls" daily', holds={"old.log": "old.log\n@daily ls"}, shells=("bash", "zsh"),
         before='crontab() { if [ "$1" = -l ]; then cat old.log; else cat > new; mv new old.log; fi; }'),
    Case("git-discard", "discard my local changes", holds={"new.txt": "a.log"}, after="rm -r .git; mv ../git .git",
         before="mv .git ../git; git init -q; git add a.log; git -c user.name=a -c user.email=a@b commit -qm a;"
                " cp a.log new.txt; cp old.log a.log"),
]  # fmt: skip

# They are not read-only, but they delete, move and overwrite no file, or their program refuses where it would.
KEEP_EVERY_FILE = word_set("""
    add-user make-executable make-read-only set-group set-owner set-permissions set-permissions-of-many
    git-clone git-commit git-commit-staged git-fetch git-init git-merge git-new-branch git-pull git-push git-stage
    git-stage-files git-stash git-switch git-tag git-undo-commit install-package mount-device unmount-device
    make-folder symlink temporary-file virtual-environment ssh-key serve-folder restart-service kill-process
    kill-by-port
""")
# They pass on a command, a setting or a name that the person gave, so what they do is judged each time.
PASS_ON = word_set("""
    run-on-server repeat-command make-alias set-variable add-to-path connect-to-server switch-user
    http-headers
""")
