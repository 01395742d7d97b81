"""What editors, build tools and operating systems leave in a submission."""

from pathlib import PurePosixPath

VENV_MARK = "pyvenv.cfg"
# CMakeFiles holds test programs with a main of their own.
FOLDERS = {"__macosx", "__pycache__", "cmakefiles", "ipch", "node_modules"}
# A stale .gch would be compiled in place of its header. Visual Studio's files are huge.
SUFFIXES = {
    *(".class", ".gch", ".o", ".obj", ".pch", ".pyc"),
    *(".db", ".idb", ".ilk", ".iobj", ".ipch", ".ipdb", ".ncb", ".pdb", ".sdf", ".tlog"),
}


def is_clutter(path: PurePosixPath) -> bool:
    hidden = any(name.startswith(".") and name != ".." for name in path.parts)
    generated = any(name.lower() in FOLDERS for name in path.parts)
    return hidden or generated or path.suffix.lower() in SUFFIXES
