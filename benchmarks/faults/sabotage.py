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
    "refused-cancels": _trigger("UPDATE", "session", "IF NEW.status = 'cancelled' THEN RAISE 'No'; END IF"),
    "unlogged-answers": Sabotage(
        statements=tuple(f"ALTER TABLE clarifications_{table} SET UNLOGGED" for table in ("selection", "answer"))
    ),
    "no-wake-ups": Sabotage({"ASKBACK_LISTEN_URL": "postgres://askback@127.0.0.1:{port}/template1"}),
    "endless-leases": Sabotage({"ASKBACK_JOB_LEASE": "86400"}),
    "uncleared-reminders": _trigger("UPDATE", "session", "NEW.remind_at = OLD.remind_at"),
    "larger-quorums": _trigger("INSERT", "session", "IF NEW.quorum = 2 THEN NEW.quorum = 3; END IF"),
}
