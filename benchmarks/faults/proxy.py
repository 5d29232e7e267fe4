"""nginx, run from the example that operators are given."""

import os
import re
import shutil
from pathlib import Path

from ..servers import ROOT


def find_nginx() -> str | None:
    return shutil.which("nginx", path=f"{os.environ['PATH']}:/usr/sbin")


def nginx_command(folder: Path, *, https: int, http: int, upstreams: list[int]) -> list[str]:
    """Only the example's ports and folders change, inside a configuration that logs as Debian's does."""
    if not (program := find_nginx()):
        raise FileNotFoundError("Install nginx.")
    example = re.sub(
        r"server 127\.0\.0\.1:8000(.*;)",
        lambda line: " ".join(f"server 127.0.0.1:{port}{line[1]}" for port in upstreams),
        (ROOT / "deploy/nginx.conf").read_text(),
    )
    for documented, ours in {
        "listen 443": f"listen 127.0.0.1:{https}",
        "listen 80": f"listen 127.0.0.1:{http}",
        "/etc/letsencrypt/live/ask.example.com": str(folder),
        "/var/log/nginx": str(folder),
    }.items():
        example = example.replace(documented, ours)
    temporary = "".join(f"{kind}_temp_path {kind};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi"))
    (folder / "nginx.conf").write_text(
        "daemon off; master_process off; pid nginx.pid; error_log error.log; events {}\n"
        f"http {{ access_log access.log; {temporary}\n{example}}}"
    )
    return [program, "-p", str(folder), "-c", "nginx.conf", "-e", "error.log"]
