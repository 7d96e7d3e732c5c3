"""Names that users give, and that become folders."""

from screenproof.errors import InputError

RESULTS_FOLDER = "results"
_MAX_BYTES = 200


def check_folder_name(name: str, what: str) -> str:
    """Refuse a name that would leave its folder, hide in it, or not survive a checkout on another system."""
    if not name or name != name.strip():
        fault = "is empty, or starts or ends with a space"
    elif name.startswith("."):
        fault = "starts with a dot"
    elif not name.isprintable() or set(name) & set('/\\:*?"<>|'):
        fault = 'holds a control character or one of / \\ : * ? " < > |'
    elif len(name.encode()) > _MAX_BYTES:
        fault = f"is longer than {_MAX_BYTES} bytes"
    else:
        return name
    raise InputError(f"{what}: {name[:80]!r} cannot name a folder, because it {fault}")
