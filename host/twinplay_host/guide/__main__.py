"""`python -m twinplay_host.guide [FOLDER]` writes the wiring page and its pictures, by default into docs/make."""

import sys
from pathlib import Path

from twinplay_host.guide.pages import generated_files


def main(folder: Path) -> None:
    for name, text in generated_files().items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text.encode())
        print(path)


if __name__ == "__main__":
    main(Path(sys.argv[1] if len(sys.argv) > 1 else "docs/make"))
