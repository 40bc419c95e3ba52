"""Writing files."""

from pathlib import Path


def replace_file(path: Path, text: str) -> None:
    """Whenever the process dies, the file is whole."""
    partial = path.with_name(f"{path.name}.partial")
    partial.write_bytes(text.encode())
    partial.replace(path)
