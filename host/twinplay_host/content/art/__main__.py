"""`python -m twinplay_host.content.art`: rebuild the art files in a checkout, and say what each thing costs."""

import sys

from twinplay_host import FIRMWARE
from twinplay_host.errors import BadInput


def main() -> None:
    try:
        from twinplay_host.content.art.build import build_art

        for path, build in build_art(FIRMWARE).items():
            size = path.write_bytes(build.data())
            for name, cost in build.costs.items():
                print(f"{cost:8,}  {name}")
            print(f"{size:8,}  bytes in all, with the index, in {path}")
    except ModuleNotFoundError as error:
        print(f"twinplay: building the art needs {error.name}: pip install 'twinplay[art]'", file=sys.stderr)
        sys.exit(BadInput.exit_status)
    except (BadInput, OSError) as error:
        print(f"twinplay: {error}", file=sys.stderr)
        sys.exit(BadInput.exit_status)


if __name__ == "__main__":
    main()
