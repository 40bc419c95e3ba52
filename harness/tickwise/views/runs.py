"""The model's answers, as the commands hand them on."""

from typing import Any

from tickwise._native import Profile, Run
from tickwise.errors import Exit


def exit_status(run: Run) -> Exit:
    return {"finished": Exit.OK, "endless": Exit.FOUND}.get(run.status, Exit.TROUBLE)


def host_json(profile: Profile) -> dict[str, object]:
    return {"host": profile.name, "rules": profile.rules}


def read_document(text: str, file: str) -> dict[str, Any]:
    """One that the model wrote. Its UTF-8 cannot hold every name that a file may have."""
    import json

    return {**json.loads(text), "file": file}
