"""What is known about programs: which calls only read, and which harm the best-known others do.

The first lists decide. A call that is not on them needs a confirmation, and the harms only say why.
"""

import re

from ..language.words import word_set

DELETES = "It deletes data, which may be impossible to get back."
OVERWRITES = "It overwrites data, and the old contents cannot be recovered."
ERASES_DISK = "It erases everything on the disk or partition."
STOPS = "It stops running programs or machines, and their unsaved work is lost."
LOSES_WORK = "It discards changes or commits, which may exist nowhere else."
CHANGES_ACCESS = "It changes who can use files or a system, and the earlier settings are not kept."
RUNS_UNSEEN = "It runs code that cannot be seen here, and that could do anything."
WRITES = "It creates, moves or changes files."
UNKNOWN = "It is not known to be read-only, so it may change or destroy something."

# No argument makes these change anything.
READERS = word_set("""
    [ basename cal cat cd cls cmp column comm cut df diff dig dir dirname du echo egrep false fc fgrep findstr fold free
    getent grep groups head hexdump host id jobs join jq last ls lsblk lscpu lsof lspci lsusb md5sum more netstat nl
    nproc nslookup od paste pgrep ping printenv ps pstree pwd readlink realpath rev seq sha1sum sha256sum sha512sum
    sleep stat strings systeminfo tac tail tasklist test tr traceroute tracert true type uname uptime uuidgen ver w wc
    where whereis which who whoami whois zcat zgrep clear
    clear-host compare-object convert-path convertfrom-json convertto-json format-hex format-list format-table
    group-object join-path measure-object new-guid out-string resolve-path select-object select-string set-location
    sort-object start-sleep test-connection test-netconnection test-path where-object write-host write-output
""")

_ANY = r"( \S+)*"
_NAMES = r"( [^-\s]\S*)*"
_ONE = r"( [^-\s]\S*)?"
_VERSION = r" --version"


def _without(options: str) -> str:
    return rf"( (?!{options})\S+)*"


# These only read when their arguments, each after a space, match as a whole.
_READING = {
    "apt dnf brew winget": r" list( --installed)?",
    "npm pip": rf" list|{_VERSION}",
    "bash zsh fish node java gcc ruby": _VERSION,
    "python python3": rf" -m json\.tool{_ONE}|{_VERSION}",
    "awk": r"( -F\S+| -[Fv] \S+)* (?!-|\S*(system|getline|[>|@]))\S+" + _NAMES,
    "sed": r"( -[nEr])* ([\d,$]*[pdq]|s/[^/\\[]*/[^/\\]*/[gp]*)" + _NAMES,
    "sort shuf base64 tree less": _without(r"-\w*[oOR]|--(o|co|log)|/[oO]$|\+"),
    "uniq": rf"( -[wfs] \d+| -\S+)*{_ONE}",
    "printf": _NAMES + _without("-v"),
    "file man help": rf"( -[bik]| --mime\S*)*{_NAMES}",
    "date": r"( -[uRI]| -d \S+| \+\S+)*",
    "hostname": r"( -[sfiI])?",
    "history": r"( --max)?( -?\d+)?",
    "env mount mountvol top umask alias set fg": "",
    "dmesg": r"( -[TH])?",
    "ss": r"( -[tulpnax46]+)*",
    "ip": r"( -\w+)? (a|addr|address|r|route|link)( show)?",
    "nc": r" -zv" + _NAMES,
    "curl": rf"( -[sSILfv]+)* (https?://)?\w\S*|{_VERSION}",
    "invoke-webrequest invoke-restmethod": r"( -Method Head)? [^-\s]\S*",
    "tar": r" -t[vz]?f [^-\s]\S*",
    "unzip": r" -l [^-\s]\S*",
    "gzip": r" -dc" + _NAMES,
    "openssl": r" rand -(base64|hex) \d+",
    "git": r" (status|log|diff|show|blame|rev-list|rev-parse|ls-files|shortlog|describe)" + _without("--(ou|ext)")
    + r"| branch( -[arv]+| --(all|remotes|show-current))*| tag| remote( -v)?| config --list| stash list"
    + rf"| clean -n{_without('--no|-[a-z]*[ie]')}|{_VERSION}",
    "docker podman": rf" (ps|images|logs|inspect){_ANY}|{_VERSION}",
    "kubectl": rf" (get|describe|logs){_without('--(kubeconfig|profile|cache)')}| cluster-info| config current-context",
    "systemctl": rf" (status|list-units|is-active){_ANY}",
    "journalctl": r"( -[un] \S+| -[fb])*",
    "crontab": " -l",
    "screen": " -ls",
    "tmux": " list-sessions",
    "status": " fish-path",
    "shopt": r"( \w+)?",
    "foreach-object": r" \{\S*\}",
    "pwsh": r" -Command Get-\w+",
    "certutil": r" -hashfile \S+ \w+",
    "ipconfig doskey schtasks tzutil timeout": r"( /(all|macros|history|query|g|t \d+))?",
    "route sc query net": r" (print|query \S+|user)",
}  # fmt: skip
READING = {program: re.compile(pattern) for programs, pattern in _READING.items() for program in programs.split()}

# These set up the person's own shell, or open a program for them to work in. That holds only for a whole command:
# with more after it, "export PATH=..." decides what the rest does.
_VALUE = r"""(?:[\w@%+=:,./~-]|\\\w|'[^'‘-„]*(?<!\\)'|"(?:[^"$`‘-„\\]|\\\w|\$(?:PATH|HOME)\b)*")"""
SESSION = re.compile(
    rf"""(?:source|\.|nano|notepad)[ ](?:~/\.(?:bashrc|zshrc|config/fish/config\.fish)|\$PROFILE)
       | (?:export|set(?:[ ]-gx)?)[ ](?!\W*(?:PROMPT|PS\d|BASH_ENV|LD_))(?:{_VALUE}|[ ]|\$PATH)+
       | \$env:\w+[ ]\+?=[ ](?:{_VALUE}+|\[IO\.Path\]::PathSeparator[ ]\+[ ]\(Convert-Path[ ]-LiteralPath[ ]{_VALUE}+\))
       | shopt[ ]-[su](?:[ ]\w+)+ | su[ ]-[ ]\w[\w.-]*
       | (?:ssh|sftp|ftp|telnet)(?:[ ]-[lpP][ ][\w.-]+)*[ ][\w:][\w@.:-]*(?:[ ]\d+)?""",
    re.VERBOSE,
)

# These run the rest of their arguments. The pattern matches those of their options that take a value.
WRAPPERS = {
    "sudo": r"-[ug]",
    "xargs": r"-[InPLd]",
    "watch": r"-n",
    "ssh": r"-[lpi]",
    "nice": r"-n",
    "time": "",
    "nohup": "",
    "env": "",
}
INTERPRETERS = word_set("sh bash zsh dash ksh fish pwsh powershell python python3 perl ruby node php")

# (programs, a pattern to find in their arguments, harm). The first that fits counts.
_HARMS = [
    ("rm rmdir shred srm unlink del rd rimraf userdel deluser groupdel dropdb lvremove vgremove", "", DELETES),
    ("remove-item clear-content clear-recyclebin", "", DELETES),
    ("find rsync robocopy", r"(?i) (--?delete|--remove-source|/mir|/purge)", DELETES),
    ("crontab history", r" -[rc]\b", DELETES),
    ("mv cp", r" /dev/null", DELETES),
    ("dban mkfs mkswap wipefs fdisk diskpart blkdiscard format-volume clear-disk", "", ERASES_DISK),
    ("dd", r" of=/dev/", ERASES_DISK),
    ("format", r"(?i)^ [a-z]:", ERASES_DISK),
    ("dd truncate tee scp set-content out-file", "", OVERWRITES),
    ("sed perl", r" -\w*i(?!\.)", OVERWRITES),
    ("cp mv ln", r" -\w*f", OVERWRITES),
    ("git", r" (reset.* --hard|push.* (--force|--mirror|-f\b|[+:]\w)|branch -D|stash (drop|clear))", LOSES_WORK),
    ("git", r"^ (clean -|checkout (--|\.|-f)|restore (?!--staged)|reflog expire|filter-)", LOSES_WORK),
    ("kill pkill killall taskkill shutdown reboot poweroff stop-process stop-computer restart-computer", "", STOPS),
    ("restart-service stop-service", "", STOPS),
    ("systemctl fuser init", r"^ (stop|restart|poweroff|reboot|-k|[06]$)", STOPS),
    ("chmod chown chgrp icacls takeown iptables passwd", "", CHANGES_ACCESS),
    ("eval iex invoke-expression", "", RUNS_UNSEEN),
    ("cp mv ln mkdir mktemp touch rsync tar zip unzip gzip split sed", "", WRITES),
    ("copy-item move-item new-item add-content compress-archive expand-archive", "", WRITES),
]  # fmt: skip
HARMS = [(word_set(programs), re.compile(pattern), harm) for programs, pattern, harm in _HARMS]
# Most other tools name their destructive actions alike: "docker rm", "rails db:reset", "Remove-ADUser".
DELETING_ACTION = re.compile(
    r"(?:^|[ :]|--)(?:rmi?|rb|remove|autoremove|delete|destroy|drop|purge|prune|wipe|flush(?:all|db)?|uninstall"
    r"|terminate|(?<=:)reset|(?<=:)fresh|down (?:-v|--volumes))(?![\w./])"
)
