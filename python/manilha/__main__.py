"""The `manilha` command."""

import signal
import sys

from manilha import _native


def main() -> int:
    # Python would hold Ctrl-C back until the command ends, and it ignores a signal that bots must inherit.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    if sys.platform != "win32":
        signal.signal(signal.SIGXFSZ, signal.SIG_DFL)
    return _native.command(["manilha", *sys.argv[1:]])


if __name__ == "__main__":
    sys.exit(main())
