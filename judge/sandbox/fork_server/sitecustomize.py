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
_MOST_BLOCKS_TO_SEARCH = 100_000  # listing more objects would add to the memory that a run uses

_main_frames: list[Any] = []
_never_freed: list[object] = []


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
    names = "linux", "_socket", "gc", "atexit", "opcode"
    linux, sockets, gc, atexit, opcode = _import_unseen(*names)
    # The first of them runs last.
    atexit.register(_prepare_exit, gc, linux, opcode, sys.stdout, sys.stderr)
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
    sys.setprofile(_note_main_frame)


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
    """Do what Python would have done with these, had it been started with them."""
    sys.argv += arguments
    sys.orig_argv += arguments
    del os.environ["PYTHONPATH"]
    os.environ.update(environment)
    if environment.get("PYTHONPATH"):
        folders = map(os.path.abspath, environment["PYTHONPATH"].split(os.pathsep))
        sys.path[:] = dict.fromkeys([*folders, *sys.path])


def _prepare_exit(gc: Any, linux: Any, opcode: Any, stdout: Any, stderr: Any) -> None:
    """Spare Python from freeing every object as it exits, unless that could show.

    It shows where an object has a destructor, as has a file that is yet to be flushed.
    """
    has_returned = _has_returned(opcode)
    has_own_streams = sys.stdout is not stdout or sys.stderr is not stderr
    is_large = sys.getallocatedblocks() > _MOST_BLOCKS_TO_SEARCH
    if has_own_streams or is_large or _any_has_destructor(gc.get_objects()):
        gc.unfreeze()
        return
    if has_returned:
        try:
            stdout.flush()
            stderr.flush()
            linux.call("exit", 0)
        except (OSError, ValueError):
            pass  # Python will meet the same error, and say so in its own way
    _never_freed.extend(sys.modules.values())
    sys.modules.clear()
    gc.freeze()


def _note_main_frame(frame: Any, *_: object) -> None:
    """Watch calls only until the program starts."""
    if frame.f_globals is vars(sys.modules["__main__"]):
        sys.setprofile(None)
        _main_frames.append(frame)


def _has_returned(opcode: Any) -> bool:
    """Say whether the program ran to its last line, so that its exit status is 0."""
    if not _main_frames:
        return False
    frame = _main_frames.pop()  # so that it keeps nothing from being freed
    instruction: str = opcode.opname[frame.f_code.co_code[frame.f_lasti]]
    return instruction in ("RETURN_VALUE", "RETURN_CONST")


def _any_has_destructor(objects: list[object]) -> bool:
    # By ids and `vars`, so that no method of the program's own is called.
    kinds = {id(type(each)): type(each) for each in objects}
    return any("__del__" in vars(base) for kind in kinds.values() for base in kind.__mro__)


if __name__ == "sitecustomize":
    _pause_start()
