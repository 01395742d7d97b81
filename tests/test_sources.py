"""Reading, finding and building programs in any language, without the command."""

import zipfile
from pathlib import PurePosixPath

import pytest

from builders import builder_of, output_of
from helpers import needs_java, write
from judge.languages.language import Language, languages
from judge.languages.python.building.imports import all_imports, sure_imports
from judge.model import Submission
from judge.source.sources import Sources


def sources_of(folder, files):
    names = tuple(map(PurePosixPath, files))
    return Sources(Submission("work", write(folder, files), names, False, ()))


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


@pytest.mark.parametrize(
    ("text", "sure", "possible"),
    [
        ('"""Type\nexit"""\nimport a.b as c, d  # e, f', "a.b d", "a.b d"),
        ("from a \\\n import (b,  # (c)\n d)", "a.b a.d", "a.b a.d"),
        ("try: import a\nexcept ImportError: pass", "", "a"),
        ("if not input():\n    quit()\nimport a", "", "a"),
        ("def f():\n import a\ndef g():\n import b\nif __name__ == '__main__':\n g()", "b", "a b"),
        ("import runpy\nrunpy.run_path('a.py')", "runpy", "runpy a"),
    ],
)
def test_only_some_imports_are_sure_to_run(tmp_path, text, sure, possible):
    sources, file = sources_of(tmp_path, {"main.py": text}), PurePosixPath("main.py")
    found = [sure_imports(sources, file, True), all_imports(sources, file)]
    assert [" ".join(".".join(i.parts) for i in each) for each in found] == [sure, possible]


def java(name, body):
    return {f"{name}.java": f"class {name} {{ {body} }}"}


MAIN = "public static void main(String[] a) {{ {} }}".format
DEMO = "def f(): pass\nif __name__ == '__main__':\n    f()\n"


@pytest.mark.parametrize(
    ("provided", "own", "drivers"),
    [
        (java("Run", MAIN("Box.f();")), java("Box", MAIN("")), ["Run.java"]),
        (java("Run", MAIN("Box.f();")), java("Other", ""), ["Run.java"]),
        (java("Out", MAIN("")), java("Box", MAIN("")), []),
        (java("Out", MAIN("Box.f();")), java("Box", "Out out;"), []),
        ({"run.py": "import a\na.f()", "a.py": "import box"}, {"box.py": ""}, ["run.py"]),
        ({"run.py": "import box\nbox.f()"}, {"x.py": "from math import run"}, ["run.py"]),
        ({"lib.py": DEMO + "    import absent"}, {"box.py": ""}, []),
        ({"lib.py": "import box\ndef f(): pass"}, {"box.py": ""}, []),
        ({"lib.c": "#ifdef DEMO\nint main() {}\n#endif", "lib.h": ""}, {"box.c": ""}, []),
        ({"main.c": "", "main.py": ""}, {"box.h": ""}, ["main.c"]),
    ],
)
def test_a_driver_is_told_from_a_library(tmp_path, provided, own, drivers):
    with builder_of(tmp_path, own, provided) as builder:
        assert [str(each.file) for each in builder.drivers] == drivers


@pytest.fixture
def shell():
    """A language that has nothing but the keys of a language.yaml."""
    language = Language(
        name="Shell",
        folder="none",
        suffixes=[".shell"],
        entry="(?m)^# start",
        compile=["sh", "-n", "{flags}", "{source}"],
        run=["sh", "{source}"],
        probe_file="probe.shell",
        probe="# start\nprintf ok",
    )
    languages().append(language)
    yield
    languages().remove(language)


@pytest.mark.parametrize(
    "files",
    [
        {"a.shell": "# start\necho old"},
        {"b.py": 'WORD = "old"', "a.py": "import b\nprint(b.WORD)"},
        {
            "b.h": '#define W "old"',
            "a.c": '#include "b.h"\n#include <stdio.h>\nint main() { puts(W); }',
        },
    ],
    ids=["shell", "python", "c"],
)
def test_a_program_is_built_again_with_other_texts(tmp_path, shell, files):
    name, text = next(iter(files.items()))
    with builder_of(tmp_path, files) as builder:
        [main] = [each for each in builder.candidates if each.is_program]
        changed, _ = builder.build_with(
            main, {PurePosixPath(name): text.replace("old", "new").encode()}
        )
        broken, messages = builder.build_with(main, {PurePosixPath(name): b")"})
        assert (broken, name in messages) == (None, True)
        assert output_of(builder, changed) == "new\n"
        assert output_of(builder, builder.verify_toolchain(main)) == "old\n"


@needs_java
def test_a_compact_java_file_gets_its_jar_and_its_resources(tmp_path):
    with zipfile.ZipFile(tmp_path / "lib.jar", "w") as jar:
        jar.writestr("org/greet/Unused.class", "")
    word = 'new Scanner(getClass().getResourceAsStream("/word.txt")).next()'
    files = {"a.java": "void main() {}", "res/word.txt": "ok"}
    files["lib.jar"] = (tmp_path / "lib.jar").read_bytes()
    text = f"import org.greet.*;\nvoid main() {{ IO.println({word}); }}"
    with builder_of(tmp_path, files) as builder:
        program, _ = builder.build_with(
            builder.candidates[0], {PurePosixPath("a.java"): text.encode()}
        )
        assert output_of(builder, program) == "ok\n"
