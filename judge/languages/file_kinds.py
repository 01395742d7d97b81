"""The kinds of file that lie beside programs in any language, and hold no code."""

from pathlib import PurePath

from judge.languages.language import is_header, language_of

# No program reads these, unless it names them.
_DOCUMENTS = ".doc .docx .md .odt .pdf .zip"
_COMPILED = ".a .dll .dylib .exe .jar .lib .so"
_PROJECTS = (
    ".bluej .cbp .cmake .code-workspace .ctxt .depend .dev .dsp .dsw .filters .gradle .iml .kts"
    " .lastbuildstate .layout .pbxproj .recipe .sln .slnx .user .vcproj .vcxproj .workspace"
    " .xcscheme .xcworkspacedata"
)
_PROJECT_NAMES = "cmakecache cmakelists copying dockerfile gradlew license makefile mvnw pom readme"
# A program may well read these.
_TEXTS = ".adoc .css .drawio .htm .html .markdown .puml .rst .rtf .svg .tex .txt .uml"
_DATA = ".ans .csv .dat .data .err .expected .in .input .json .log .out .output .tsv .xml"
_SETTINGS = ".cfg .conf .config .ini .lock .manifest .mf .plist .properties .toml .yaml .yml"
_BUILDS = ".bat .cmd .d .lst .mak .make .map .mk .ninja .pro .props .ps1 .rc .sh .win"
_INCLUDED = ".h++ .inc .inl .ipp .tpp"

_NOT_DATA = {*f"{_DOCUMENTS} {_COMPILED} {_PROJECTS}".split()}
_NOT_CODE = _NOT_DATA | {*f"{_TEXTS} {_DATA} {_SETTINGS} {_BUILDS} {_INCLUDED}".split()}

PACKED_CODE = (".jar",)
SHARED_LIBRARIES = (".dll", ".dylib", ".so")
DEFAULT_BINARIES = ("a.out", "a.exe")  # a compiler chose the name


def may_be_data(file: PurePath) -> bool:
    """Say whether a program may read a file that it does not name."""
    return not (_is_among(file, _NOT_DATA) or language_of(file))


def may_be_code(file: PurePath) -> bool:
    """Say whether a file is of no known kind. No list could name every language."""
    return not (_is_among(file, _NOT_CODE) or is_header(file))


def _is_among(file: PurePath, suffixes: set[str]) -> bool:
    return file.suffix.lower() in suffixes or file.stem.lower() in _PROJECT_NAMES.split()
