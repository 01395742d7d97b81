"""Reading a submission's files in any language."""

from pathlib import PurePosixPath

import pytest

from helpers import write
from judge.model import Submission
from judge.source.sources import Sources


def sources_of(folder, files, **fields):
    names = tuple(map(PurePosixPath, files))
    return Sources(Submission("work", write(folder, files), names, False, (), **fields))


@pytest.mark.parametrize(
    ("name", "text", "code", "with_literals"),
    [
        ("a.c", 'f("a"); /* b\n*/ g();', "f( );  \n g();", 'f("a");  \n g();'),
        ("a.inc", '#define A "//" // b\n', "#define A    \n", '#define A "//"  \n'),
        ("a.cpp", "#if 0\nint a;\n#endif\nint b;", " \n\n\nint b;", " \n\n\nint b;"),
        ("A.java", "char c = '/'; // b", "char c =  ;  ", "char c = '/';  "),
        ("a.py", '"""Doc."""\nf(f"a{b}")  # c', " \nf(  {b} )   ", ' \nf(f"a{b}")   '),
        ("run", "#!/usr/bin/env python3\nf(1 // 2)", " \nf(1 // 2)", " \nf(1 // 2)"),
    ],
)
def test_code_is_read_without_comments_and_literals(tmp_path, name, text, code, with_literals):
    sources, file = sources_of(tmp_path, {name: text}), PurePosixPath(name)
    assert (sources.code(file), sources.code(file, literals=True)) == (code, with_literals)
