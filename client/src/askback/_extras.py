"""A clear message for an extra that is not installed."""

from importlib.util import find_spec


def require(extra: str, module: str | None = None) -> None:
    """Each extra is named after the one package that it brings."""
    if find_spec(module := module or extra) is None:
        raise ModuleNotFoundError(f'This needs the {extra} extra: pip install "askback[{extra}]"', name=module)
