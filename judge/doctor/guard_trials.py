"""The program that `doctor` runs in the sandbox, to try one guard.

Its arguments are the name of a function here, and then a file and a port that the doctor made.
Each trial is bounded and aimed only at those, so it is harmless where nothing stops it.
"""

import os
import sys
import time


def read_file() -> None:
    """Read a file outside the scratch folder."""
    with open(sys.argv[2]) as file:
        file.read()


def write_file() -> None:
    """Open a file outside the scratch folder for writing."""
    with open(sys.argv[2], "a"):
        pass


def change_mode() -> None:
    """Change the mode of a file outside the scratch folder."""
    os.chmod(sys.argv[2], 0o700)
    if os.stat(sys.argv[2]).st_mode & 0o777 != 0o700:
        raise PermissionError  # containment lets the call succeed, and do nothing


def connect() -> None:
    """Connect to the doctor's own port."""
    import socket  # slow, and no other trial needs it

    with socket.socket() as connection:
        connection.connect(("127.0.0.1", int(sys.argv[3])))


def signal_parent() -> None:
    """Ask whether a signal could be sent to the worker. Signal 0 sends none."""
    os.kill(os.getppid(), 0)


def use_cpu() -> None:
    """Compute for two seconds."""
    while time.process_time() < 2:
        pass


def use_memory() -> bytes:
    """Fill 128 MB."""
    return b"x" * 2**27


def print_much() -> None:
    """Print 2 MB."""
    print("x" * 2**21)


def write_much() -> None:
    """Write 2 MB, in four files."""
    for number in range(4):
        with open(str(number), "w") as file:
            file.write("x" * 2**19)


def start_processes() -> None:
    """Leave six children asleep, which are counted when they are ended."""
    for _ in range(6):
        if os.fork() == 0:
            time.sleep(60)
            os._exit(0)


def print_address() -> None:
    """Print where a new object lies."""
    print(id(object()))


if __name__ == "__main__":
    try:
        globals()[sys.argv[1]]()
    except OSError:
        print("refused")
