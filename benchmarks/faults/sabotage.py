"""Ways to break the deployment on purpose, to see each check fail."""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class Sabotage:
    variables: dict[str, str] = field(default_factory=dict)
    statements: tuple[str, ...] = ()


def _trigger(when: str, table: str, body: str) -> Sabotage:
    return Sabotage(
        statements=(
            f"CREATE FUNCTION sabotage() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN {body}; RETURN NEW; END $$",
            f"CREATE TRIGGER sabotage BEFORE {when} ON clarifications_{table} FOR EACH ROW EXECUTE FUNCTION sabotage()",
        )
    )


SABOTAGES = {
    "unsynced-commits": Sabotage(
        statements=(
            "ALTER SYSTEM SET synchronous_commit = off",
            "ALTER SYSTEM SET wal_writer_delay = '10s'",
            "SELECT pg_reload_conf()",
        )
    ),
    "no-wake-ups": Sabotage({"ASKBACK_LISTEN_URL": "postgres://askback@127.0.0.1:{port}/template1"}),
    "endless-leases": Sabotage({"ASKBACK_JOB_LEASE": "86400"}),
    "uncleared-reminders": _trigger("UPDATE", "session", "NEW.remind_at = OLD.remind_at"),
    "larger-quorums": _trigger("INSERT", "session", "IF NEW.quorum = 2 THEN NEW.quorum = 3; END IF"),
}
