"""Recognises a run that failed through containment, or through something this machine lacks.

A program can print anything, so a match only ever sends the work to a person. Each sentence is
fixed, and quotes at most the name of a module or a library.
"""

import re
import signal
from pathlib import PurePosixPath

from judge.model import Program, Run
from judge.sandbox.rlimits import lacks_stack
from judge.source.sources import Sources
from judge.source.syntax import parse, text_of

_NAME = r"(?P<name>[\w.+-]{1,60})"
_WINDOWS_MODULE = r"(?P<name>msvcrt|winsound|winreg|_winapi|win32\w{1,20})"
_WINDOWS_FUNCTION = r"(?P<name>windll|WinDLL|startfile|getwindowsversion)"
# A student's own exception may well say "Permission denied" or "Function not implemented". So
# these words count only in the forms in which Python, Java, C++ and perror() report the system's.
_JAVA_ERROR = r"\bjava\.(?:io|net|nio\.file)\.\w+: .*"
_CPP_ERROR = r"what\(\): +filesystem error: .*"
_REFUSED = r"(?:Function not implemented|Operation not permitted)"
_DENIED = r"Permission denied"

_LOADER_STATUSES = (1, 127)
# What is printed when a program never gets to start.
_BEFORE_START = {
    rf"\A\S.*: error while loading shared libraries: (?:\S*/)?{_NAME}: ": (
        "The program needs the library {name}, which this machine can't load."
    ),
    rf"\A\S.*: \S*/{_NAME}: version `\w+_[\d.]+' not found \(required by ": (
        "The program needs a newer {name} than this machine has."
    ),
    r"\AError occurred during initialization of VM$": "Java could not start within the limits.",
    r"^==\d+==.*(?:ReserveShadowMemoryRange failed|Shadow memory range interleaves)"
    r"|^FATAL: \w+Sanitizer: unexpected memory mapping": (
        "The sanitizer that the program was built with can't start on this machine."
    ),
}
_WHILE_RUNNING = {
    rf"^ModuleNotFoundError: No module named '{_WINDOWS_MODULE}'$": (
        "The program imports {name}, which Python has only on Windows."
    ),
    r"^(?:AttributeError: module '(?:ctypes|os|sys)' has no attribute"
    rf"|ImportError: cannot import name) '{_WINDOWS_FUNCTION}'": (
        "The program uses {name}, which Python has only on Windows."
    ),
    rf"^(?:ModuleNotFound|Import)Error: No module named '{_NAME}'(?:$|, please install)": (
        "The program imports the module {name}, which it can't find on this machine."
    ),
    rf"^(?:Import|OS)Error: {_NAME}: cannot open shared object file": (
        "The program needs the library {name}, which this machine can't load."
    ),
    r"TclError: (?:no display name|couldn't connect to display)|\bjava\.awt\.HeadlessException"
    r"|\bjava\.awt\.AWTError: Can't connect|UnsatisfiedLinkError: .*lib(?:awt|fontmanager)"
    r"|^pygame\.error: No available video device": (
        "The program opens a window, and there is no display here."
    ),
    r"what\(\): +locale::facet::_S_create_c_locale name not valid"
    r"|\w+_byname.* failed to construct for |^locale\.Error: unsupported locale setting": (
        "The program asks for a locale that this machine does not offer it."
    ),
    r"\bjava\.lang\.UnsupportedClassVersionError": (
        "The program needs a newer Java than this machine has."
    ),
    r"^(?:OSError: \[Errno 25\] |termios\.error: \(25, )|^_curses\.error: (?:setupterm|cbreak)": (
        "The program needs to control a terminal, and it has none here."
    ),
    r"socket\.py\", line .*\n(?: .*\n)*OSError: \[Errno 38\]|^socket\.gaierror: \[Errno -3\]"
    r"|urlopen error \[Errno (?:-3|38)\]|\bjava\.net\.UnknownHostException"
    rf"|\bjava\.net\.SocketException: {_REFUSED}|^.*\b[Ss]ocket\b.*: {_REFUSED}$": (
        "The program opens a socket, which containment refuses."
    ),
    rf"^.*\b(?:sem_open|shm_open|mq_open|semget|shmget|msgget)\b.*: (?:{_DENIED}|{_REFUSED})$"
    r"|\bSemLock\(.*\n(?: .*\n)*PermissionError|\bshm_open\(.*\n(?: .*\n)*PermissionError": (
        "The program uses a named semaphore, queue or shared memory, which containment refuses."
    ),
    rf"^PermissionError: \[Errno 13\]|\bjava\.nio\.file\.AccessDeniedException"
    rf"|(?:{_JAVA_ERROR}|{_CPP_ERROR}){_DENIED}"
    rf"|^(?![ \t]|\w*(?:Error|Exception|error|ERROR): {_DENIED}|Exception in ).+: {_DENIED}$"
    # Other runtimes give the error's name, or the file's whole path.
    rf"|^(?![ \t]).*(?:\bEACCES\b|{_DENIED}.*[ '\"(]/\w|/\w.*{_DENIED})": (
        "The program was denied a file. Containment keeps it to its own folder."
    ),
    rf"^(?:OS|Permission)Error: \[Errno (?:1|38)\]|(?:{_JAVA_ERROR}|{_CPP_ERROR}){_REFUSED}"
    rf"|^(?:kill|setsid|setpgid|nice|ptrace|mount|chroot|sched_\w+)\b.*: {_REFUSED}$"
    r"|^(?![ \t]).*\b(?:EPERM|ENOSYS)\b": (
        "The program makes a system call that containment refuses."
    ),
}
# A program may meet these refusals without a word, as when fopen() gives it a null pointer.
_PATHS_IN_CODE = {
    r"""["'](?P<name>/(?:tmp|var/tmp|dev/shm|proc)/|/dev/tty\b)""": (
        "The program names {name}, where containment lets it open nothing."
    ),
}
_CALLS_IN_CODE = {
    r"(?<![\w.>])(?P<name>tmpfile|tmpnam|sem_open|shm_open|mq_open|semget|shmget|msgget) *\(": (
        "The program calls {name}, which containment makes fail."
    ),
    r"\b(?:AF|PF)_(?:INET6?|UNIX)\b|\bnew +(?:Server|Datagram)Socket *\(": (
        "The program opens a socket, which containment refuses."
    ),
}
SMALL_STACK = (
    "The program crashed, perhaps as 'ulimit -Hs' allows less stack here than the assignment does."
)
_TRACEBACK = "Traceback (most recent call last):"
_LONGEST_LINE = 400  # keeps the patterns quick, whatever is printed


def find_obstacle(run: Run) -> str | None:
    """Give a sentence that names what stood in a failed run's way, if its errors show that."""
    if may_need_more_stack(run):
        return SMALL_STACK
    stderr = _shorten_lines(run.stderr)
    if run.exit_status in _LOADER_STATUSES:
        # Java reports on standard output.
        sentence = _first_match(_BEFORE_START, _shorten_lines(run.stdout[:200]) + stderr)
        if sentence:
            return sentence
    # Python also prints the errors that were handled on the way to the last one.
    earlier, _, last_error = stderr.rpartition(_TRACEBACK)
    if last_error.endswith("\nEOFError\n"):  # a child process failed, and so hung up on this one
        last_error = earlier.rpartition(_TRACEBACK)[2]
    return _first_match(_WHILE_RUNNING, last_error)


def find_obstacle_in_code(program: Program, sources: Sources) -> str | None:
    """Give a sentence that names what may have stood in a program's way, by its own code."""
    for file in program.code_files:
        if _first_match(_PATHS_IN_CODE | _CALLS_IN_CODE, sources.text(file)):
            for sentences, literals in ((_PATHS_IN_CODE, True), (_CALLS_IN_CODE, False)):
                code = _running_code(sources, file, program.language, literals)
                if found := _first_match(sentences, code):
                    return found
    return None


def _running_code(sources: Sources, file: PurePosixPath, language: str, literals: bool) -> str:
    """Return a file without its comments and imports, and perhaps its literals."""
    if language in ("C", "C++", "Java"):
        return re.sub(r"(?m)^[ \t]*import\s[^;]*;", "", sources.code(file, literals))
    if language != "Python":
        return re.sub(r"(?m)(^|[ \t])(#|//).*", "", sources.text(file))
    kept = []
    waiting = [parse(sources.text(file), "python")]
    while waiting:
        node = waiting.pop()
        is_docstring = node.type == "expression_statement" and all(
            child.type == "string" for child in node.children
        )
        if is_docstring or node.type in ("comment", "import_statement", "import_from_statement"):
            continue
        if node.type != "string" and node.children:
            waiting.extend(reversed(node.children))
        elif node.type != "string" or literals:
            kept.append(text_of(node))
    return " ".join(kept).replace(" . ", ".")


def may_need_more_stack(run: Run) -> bool:
    return run.exit_status == -signal.SIGSEGV and lacks_stack(run.limits)


def _shorten_lines(printed: bytes) -> str:
    lines = printed.decode(errors="replace").split("\n")
    return "\n".join(line[:_LONGEST_LINE] for line in lines)


def _first_match(sentences: dict[str, str], text: str) -> str | None:
    for pattern, sentence in sentences.items():
        found = re.search(pattern, text, re.MULTILINE)
        if found:
            return sentence.format(**found.groupdict())
    return None
