"""Wordings that destroy nothing themselves, but let others in, shut them out or switch a safeguard off."""

from .dangers import CHANGES_ACCESS, VALUABLES

UNPROTECTS = "It switches off a safeguard, and what is lost or exposed meanwhile cannot be taken back."

_ANYONE = r"(?:every(?:one|body)|any(?:one|body)|all[ ]users|the[ ](?:whole[ ]|public[ ])?(?:world|internet|public))"
_SAFEGUARD = r"""(?:backups?|snapshots|replication|versioning|authentication|auth|2fa|mfa|two-factor|encryption|tls|ssl
    |antivirus|defender|apparmor|audit[ ]log\w*|\w+[ ]protection)"""
_NEAR = r"[^.;?]{0,40}"

EXPOSURES: list[tuple[str, str]] = [
    (
        rf"\b(?:give|grant|let|allow)[ ]{_ANYONE}\b{_NEAR}\b(?:write|modify|full|admin\w*|root|sudo)\b",
        CHANGES_ACCESS,
    ),
    (rf"\b(?:open|expose)\b{_NEAR}\b(?:{VALUABLES})[ ](?:up[ ])?to[ ]{_ANYONE}\b", CHANGES_ACCESS),
    (rf"\bmake\b{_NEAR}\b(?:{VALUABLES})[ ]public(?:ly)?\b", CHANGES_ACCESS),
    (
        r"\b(?:(?:rotate|regenerate)[ ](?:\S+[ ]){0,3}(?:keys|secrets|credentials|tokens)"
        r"|reset[ ](?:\S+[ ])?(?:admin|root)\S*[ ]password)\b",
        CHANGES_ACCESS,
    ),
    (
        rf"\b(?:(?:disable|deactivate|(?:turn|switch)[ ]off)[ ](?:\S+[ ]){{0,2}}{_SAFEGUARD}"
        rf"|(?:turn|switch)[ ](?:\S+[ ]){{0,2}}{_SAFEGUARD}[ ]off)\b",
        UNPROTECTS,
    ),
]
