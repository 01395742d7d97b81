"""Takes the text out of a .docx, .odt or .pdf file.

This is a script for `ask_script`, so it can't import the rest of the judge.
"""

import re
import zipfile
from collections.abc import Iterator
from xml.etree.ElementTree import Element, fromstring

# A word processor counts the body, the footnotes and the endnotes, but no headers or comments.
WORD_PARTS = re.compile(r"word/(document\d*|footnotes|endnotes)\.xml")
# A Fallback repeats a text box for older programs. An rt is a reading aid above a character.
WORD_UNCOUNTED = {"del", "moveFrom", "Fallback", "rt", "pPr"}
WORD_CHARACTERS = {"tab": " ", "ptab": " ", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
OPEN_UNCOUNTED = {"tracked-changes", "annotation", "note-citation", "title", "desc", "ruby-text"}
OPEN_CHARACTERS = {"s": " ", "tab": " ", "line-break": "\n"}


def answer(path: str) -> dict[str, str]:
    """Return the document's `text`, and as `gap` any reason why that may not be all of it."""
    readers = {"docx": _read_word, "odt": _read_open_document, "pdf": _read_pdf}
    text, gap = readers[path.rpartition(".")[2].lower()](path)
    if not text.strip():
        gap = gap or "it holds no text"
    return {"text": text, "gap": gap}


def _read_pdf(path: str) -> tuple[str, str]:
    import pypdf  # late, as it is slow to import

    try:
        reader = pypdf.PdfReader(path)
        if reader.is_encrypted and not reader.decrypt(""):
            return "", "it needs a password"
        pages = [page.extract_text() for page in reader.pages]
    except pypdf.errors.DependencyError:
        raise ImportError(name="cryptography") from None
    gap = ""
    for page, text in zip(reader.pages, pages, strict=True):
        # A scanner may add a page number or its own name as text.
        if len(text.split()) < 10 and (page.images or not "".join(pages).strip()):
            gap = "a page has next to no text, and may be a scan"
    # A word that is hyphenated at the end of a line is still one word.
    return re.sub(r"(?<=\w)-\n(?=\w)", "-", "\n".join(pages)), gap


def _read_word(path: str) -> tuple[str, str]:
    pieces: list[str] = []
    gap = ""
    with zipfile.ZipFile(path) as archive:
        for name in filter(WORD_PARTS.fullmatch, archive.namelist()):
            root = fromstring(archive.read(name))
            pieces += _word_text(root)
            if root.find(".//{*}altChunk") is not None:
                gap = "it holds another document"
    return "".join(pieces), gap


def _word_text(element: Element) -> Iterator[str]:
    tag = _tag(element)
    if tag in WORD_UNCOUNTED or _is_hidden(element):
        return
    if tag == "t":
        yield element.text or ""
    yield WORD_CHARACTERS.get(tag, "")
    if tag == "p":  # at both ends, as a text box's paragraphs stand inside another
        yield "\n"
    for child in element:
        yield from _word_text(child)
    if tag == "p":
        yield "\n"


def _is_hidden(run: Element) -> bool:
    setting = run.find("{*}rPr/{*}vanish")
    return setting is not None and {"0", "false", "off"}.isdisjoint(setting.attrib.values())


def _read_open_document(path: str) -> tuple[str, str]:
    with zipfile.ZipFile(path) as archive:
        root = fromstring(archive.read("content.xml"))
    return "".join(_open_document_text(root)), ""


def _open_document_text(element: Element) -> Iterator[str]:
    tag = _tag(element)
    if tag in OPEN_UNCOUNTED:
        return
    if tag in ("p", "h"):
        yield "\n"
    yield OPEN_CHARACTERS.get(tag, element.text or "")
    for child in element:
        yield from _open_document_text(child)
        yield child.tail or ""
    if tag in ("p", "h"):
        yield "\n"


def _tag(element: Element) -> str:
    """Return an element's name without its namespace, which differs between versions."""
    return element.tag.rpartition("}")[2]
