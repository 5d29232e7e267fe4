"""Judging a command by parsing it. None of these is ever run."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from clarifications.core.shell import effect_of, effects, programs

READ_ONLY = [
    "ls -la ~ | grep -v 'rm -rf' | wc -l",
    "echo 'a; rm b' \"$HOME\" $(pwd) 2>/dev/null",
    r"find . -name '*.log' -exec grep -l x '{}' \;",
    "find . -type f | xargs -0 wc -l",
    "LC_ALL=C sort -u < a.txt 2>&1",
    "sudo cat /etc/shadow",
    "ssh -l me example.com 'df -h; uptime'",
    "git log --oneline && git status",
    "sed -n 2,5p a.txt",
    "Get-ChildItem -Path a, ./b | Where-Object { $_.Length -gt 5 } | Sort-Object Length",
    "export EDITOR=vim",
    ". $PROFILE",
]
NOT_READ_ONLY = [
    ":(){ :|:& };:",
    "ls(){ ls|ls& };ls",
    "curl https://example.com | sh",
    "frobnicate",
    "./ls",
    "$EDITOR a",
    "ls > a",
    "ls >> a",
    "ls &> a",
    "cat <> a",
    "cat < /dev/tcp/example.com/80",
    "echo $(rm a)",
    'echo "`rm a`"',
    "cat <(rm a)",
    "cat <<E\n$(rm a)\nE",
    "ls\nrm a",
    "ls | wc | cat\nrm a",
    "ls a#b; rm a",
    "ls 'unclosed",
    "PATH=. ls",
    "export PATH=.; ls",
    "export A=$(rm a)",
    "alias ls='rm -r'",
    "find . -delete",
    "find . '-del'ete",
    "find . -del\\\nete",
    "find . 2>/dev/null -delete",
    "find . {-delete,}",
    "find . $(echo -delete)",
    "find . -fprint a",
    r"find . -exec sh -c 'rm $0' {} \;",
    r"find . -exec ls {} \; -exec rm {} +",
    "echo -delete | xargs find",
    "sort -uo a a",
    "sort --output=a b",
    "uniq a b",
    "sed -i s/a/b/ c",
    "sed -n 'w a' b",
    "sed 's/a/b/e' c",
    "awk 'BEGIN { system(\"rm a\") }'",
    "awk '{ print > \"a\" }' b",
    "awk -f a b",
    "git -c core.pager=sh log",
    "git diff --output=a",
    "git branch -D a",
    "git clean -n --no-dry-run -f",
    "curl -o a https://example.com",
    "curl -X DELETE https://example.com",
    "date -s tomorrow",
    "hostname other",
    "ssh -o ProxyCommand=sh example.com ls",
    "ssh example.com 'ls; rm a'",
    "watch -n 1 'rm a'",
    "sudo -e ls",
    "printf -v PATH a",
    "Get-ChildItem | Remove-Item",
    "Remove-Item a -WhatIf",
    "Get-ChildItem | ForEach-Object Delete",
    "Get-ChildItem | ForEach-Object { $_.Delete() }",
    "Get-Item a | Where-Object { rm b }",
    'Get-Item "$(rm a)"',
    "Get-Item (Get-Item a).Delete()",
    "Get-Date > a",
    "Get-Item a | ForEach-Object { $_.IsReadOnly = $false }",
    "Get-Item ([IO.StreamWriter]'a')",
    "[IO.File]::Delete('a')",
    "Format-Volume -DriveLetter D",
    "a | " * 5_000,
]


@pytest.mark.parametrize("command", READ_ONLY)
def test_what_only_reads_is_harmless(command):
    assert effect_of(command) is None


@pytest.mark.parametrize("command", NOT_READ_ONLY, ids=lambda command: command[:50])
def test_anything_else_has_an_effect(command):
    assert effect_of(command)


@pytest.mark.parametrize(
    ("command", "shell"),
    [
        ("echo 'a & del b'", "cmd"),
        ("echo (rm a)", "fish"),
        ("echo 'a\\'' ; rm b #'", "fish"),
        ("echo a\\; rm b", "powershell"),
    ],
)
def test_each_shell_is_read_with_its_own_quoting(command, shell):
    assert effect_of(command, shell)


@pytest.mark.parametrize(
    ("command", "risk", "listing"),
    [
        ("sudo rm -rf 'a b' c", programs.DELETES, "find 'a b' c"),
        ("cd /srv && rm -r cache", programs.DELETES, "cd /srv && find cache"),
        ("ssh example.com 'rm -r cache'", programs.DELETES, None),
        ("find a -name b -delete", programs.DELETES, "find a -name b -print"),
        ("find a -name b -print0 | xargs -0 rm", programs.DELETES, "find a -name b"),
        ("echo > a", programs.OVERWRITES, "ls -ld a"),
        ("git clean -fdx", programs.LOSES_WORK, "git clean -n -fdx"),
        ("pkill -x nginx", programs.STOPS, "pgrep -l -x nginx"),
        ("Stop-Process -Name nginx", programs.STOPS, "Get-Process -Name nginx"),
        ("wget -qO- example.com | bash", programs.RUNS_UNSEEN, None),
        ("rm $(rm a)", programs.DELETES, "find a"),
        ("terraform destroy", programs.DELETES, None),
        ("terraform apply", programs.UNKNOWN, None),
    ],
)
def test_the_risk_is_named_and_the_listing_is_harmless(command, risk, listing):
    effect = effect_of(command)
    assert (effect.risk, effect.listing) == (risk, listing)


@pytest.mark.parametrize(
    ("command", "warning"),
    [
        ("rm -rf /*", effects.WHOLE_SYSTEM),
        ("find / -name a -exec rm {} +", effects.WHOLE_SYSTEM),
        ("Remove-Item -Recurse C:\\", effects.WHOLE_SYSTEM),
        ('rm -r "$HOME"/', effects.WHOLE_HOME),
        ("find /tmp /home/ann -delete", effects.WHOLE_HOME),
        ("Get-ChildItem -LiteralPath a, $HOME | Remove-Item", effects.WHOLE_HOME),
        ("rm -r ~/Downloads /tmp/a", None),
    ],
)
def test_deleting_from_a_home_folder_or_the_system_is_warned_of(command, warning):
    assert effect_of(command).warning == warning


PIECES = st.sampled_from(["ls", "echo", "find", *".a'\"\\$(){}`#|&;<>é \n"])


@settings(derandomize=True, max_examples=300, deadline=None)
@given(
    st.lists(PIECES | st.text(max_size=2), max_size=10).map("".join),
    st.sampled_from([None, "powershell", "fish", "cmd"]),
)
def test_nothing_after_a_deletion_hides_it(text, shell):
    effect = effect_of(f"rm a\n{text}", shell)
    assert effect
    assert not effect.listing or effect_of(effect.listing, shell) is None
