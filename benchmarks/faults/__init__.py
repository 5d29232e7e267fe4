"""Kills servers and workers and restarts PostgreSQL under load, then checks that nothing was lost or done twice."""
