"""Reading the lock files."""

from packaging.requirements import Requirement

from tests.support.server import ROOT

WHOLE = ROOT / "requirements.txt"
SERVER = ROOT / "deploy/requirements.txt"
SMALL = ROOT / "deploy/requirements-no-encoder.txt"


def lines(lock):
    return [line for line in lock.read_text().splitlines() if not line.startswith("#")]


def pinned(lock):
    """The version of each package that this machine would install."""
    pins = [pin for pin in map(Requirement, lines(lock)) if not pin.marker or pin.marker.evaluate()]
    return {pin.name: str(pin.specifier).removeprefix("==") for pin in pins}
