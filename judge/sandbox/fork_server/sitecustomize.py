"""Pauses a Python as it starts, and forks it once for each run. forking.py is the other side.

Python imports this file just before it opens the program. The server never returns from that
import. Each fork confines itself and then does return, so Python itself runs the program, with its
usual `__main__`, tracebacks, recursion depth and exit.

The server reads nothing of a program or a run, so it has nothing to pass from one to the next.
"""

import marshal
import os
import sys
from typing import Any

OPTION = "judge_preload"  # of -X. It lists standard modules to import before the first fork
READY = b"ready "
CONFINED = b"confined"
_DESCRIPTORS = 5  # a run's socket, its ruleset, and its input, output and errors
_DESCRIPTOR_BYTES = 4
_PIECE_BYTES = 8192


def _pause_start() -> None:
    del sys.path[0]  # this folder
    del sys.modules["sitecustomize"]
    try:
        __import__("sitecustomize")  # the system's own. Python expects that there may be none
    finally:
        try:
            _become_one_run()
        except BaseException:
            os._exit(1)  # Python would go on to the program


def _become_one_run() -> None:
    """Serve the worker. Return only in a fork that is confined."""
    linux, sockets, gc, atexit = _import_unseen("linux", "_socket", "gc", "atexit")
    atexit.register(gc.unfreeze)  # so that Python frees all that it would after a plain start
    for name in filter(None, str(sys._xoptions[OPTION]).split(",")):
        __import__(name)
    sys.path_importer_cache.pop(os.path.dirname(__file__), None)
    fork = linux.sibling_forker()  # so that the worker can wait for each run
    gc.freeze()  # or each fork's collector would touch, and so copy, all of these objects
    os.write(0, READY + " ".join(sys.modules).encode() + b"\n")

    worker = sockets.socket(fileno=0)
    channel, ruleset, *streams = _fork_on_request(worker, sockets.CMSG_LEN(0), fork)
    worker.detach()
    request = b""
    while piece := os.read(channel, _PIECE_BYTES):  # `open` would copy many more pages
        request += piece
    arguments, environment, folder, limits, niceness, code = marshal.loads(request)
    for number, stream in enumerate(streams):
        os.dup2(stream, number)  # which also closes the server's socket
        os.close(stream)
    os.chdir(folder)
    os.setsid()
    linux.set_limits(limits)
    linux.confine(niceness, ruleset, code)
    os.close(ruleset)
    _take_on(arguments, environment)
    os.write(channel, CONFINED)
    os.close(channel)


def _import_unseen(*names: str) -> list[Any]:
    """Import the server's own tools, and leave no trace that could hide a program's modules."""
    before = set(sys.modules)
    sandbox_folder = os.path.dirname(os.path.dirname(__file__))
    sys.path.insert(0, sandbox_folder)
    modules = [__import__(name) for name in names]
    del sys.path[0]
    del sys.path_importer_cache[sandbox_folder]
    for name in set(sys.modules) - before:
        del sys.modules[name]
    return modules


def _fork_on_request(worker: Any, header_bytes: int, fork: Any) -> list[int]:
    """Fork whenever the worker sends a run's descriptors. Return them in the fork."""
    while True:
        _, [(_, _, packed)], _, _ = worker.recvmsg(
            1, header_bytes + _DESCRIPTORS * _DESCRIPTOR_BYTES
        )
        descriptors = list(memoryview(packed).cast("i"))
        process = fork()
        if process == 0:
            return descriptors
        for descriptor in descriptors:
            os.close(descriptor)
        worker.send(b"%d" % process)


def _take_on(arguments: list[str], environment: dict[str, str]) -> None:
    """Do what Python would have done had it been started with these, and on this input."""
    # The server's stream has noted that its input can't seek.
    encoding, errors = sys.stdin.encoding, sys.stdin.errors
    stdin: Any = open(0, encoding=encoding, errors=errors, newline="\n", closefd=False)  # noqa: SIM115
    stdin.buffer.raw.name = sys.stdin.name
    vars(sys).update(stdin=stdin, __stdin__=stdin)
    sys.argv += arguments
    sys.orig_argv += arguments
    del os.environ["PYTHONPATH"]
    os.environ.update(environment)
    if environment.get("PYTHONPATH"):
        folders = map(os.path.abspath, environment["PYTHONPATH"].split(os.pathsep))
        sys.path[:] = dict.fromkeys([*folders, *sys.path])


if __name__ == "sitecustomize":
    _pause_start()
