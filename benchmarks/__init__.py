"""Measurements of speed and accuracy. Each module is a command: `python -m benchmarks.NAME --help`."""
