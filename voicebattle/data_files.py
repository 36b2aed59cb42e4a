"""Find the data that ships with the game: inside the wheel, or beside the package in a checkout."""

from pathlib import Path


def data_file(folder: str, name: str) -> Path:
    package = Path(__file__).resolve().parent
    packed = package / "data" / folder
    return (packed if packed.is_dir() else package.parent / folder) / name
