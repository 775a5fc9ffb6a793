"""Where the shipped data folders are: beside the package in a checkout, inside it in a wheel."""

from pathlib import Path

_PACKAGE = Path(__file__).parent


def shipped_folder(name: str) -> Path:
    # An editable install has both, and its packaged copy goes stale.
    in_checkout = (_PACKAGE.parent / "run.py").exists() and (_PACKAGE.parent / name).is_dir()
    return _PACKAGE.parent / name if in_checkout else _PACKAGE / "_data" / name
