"""A PostgreSQL cluster of a test's own, which it may stop."""

from benchmarks import postgres

from .programs import unavailable


def own_cluster():
    return postgres.own_cluster() if postgres.find_pg_ctl() else unavailable("PostgreSQL")
