"""Sets plain text as a PDF, in the fixed-width font that every reader has."""

_COLUMNS, _LINES = 100, 66
_PAGE = (
    "<</Type/Page/Parent 2 0 R/MediaBox[0 0 595 842]/Resources<</Font<</F 3 0 R>>>>"
    "/Contents {} 0 R>>"
)


def text_as_pdf(text: str) -> bytes:
    """Return the document. A letter that the font lacks is shown as its escape."""
    lines = []
    for line in text.encode("cp1252", "backslashreplace").splitlines():
        lines += [line[start : start + _COLUMNS] for start in range(0, len(line) or 1, _COLUMNS)]
    pages = [lines[start : start + _LINES] for start in range(0, len(lines), _LINES)]
    page_numbers = " ".join(f"{5 + 2 * index} 0 R" for index in range(len(pages)))
    objects = [
        "<</Type/Catalog/Pages 2 0 R>>",
        f"<</Type/Pages/Count {len(pages)}/Kids[{page_numbers}]>>",
        "<</Type/Font/Subtype/Type1/BaseFont/Courier/Encoding/WinAnsiEncoding>>",
    ]
    for page in pages:
        shown = "".join(f"({_quoted(line)}) Tj T*\n" for line in page)
        stream = f"BT /F 8.5 Tf 11 TL 42 790 Td\n{shown}ET"
        objects.append(f"<</Length {len(stream)}>>\nstream\n{stream}\nendstream")
        objects.append(_PAGE.format(len(objects)))

    document = "%PDF-1.4\n"
    index = f"xref\n0 {len(objects) + 1}\n0000000000 65535 f \n"
    for number, content in enumerate(objects, 1):
        index += f"{len(document):010} 00000 n \n"
        document += f"{number} 0 obj\n{content}\nendobj\n"
    trailer = f"trailer\n<</Size {len(objects) + 1}/Root 1 0 R>>\nstartxref\n{len(document)}\n"
    return f"{document}{index}{trailer}%%EOF\n".encode("ascii")


def _quoted(line: bytes) -> str:
    quoted = ""
    for byte in line:
        is_plain = 32 <= byte < 127 and byte not in b"()\\"
        quoted += chr(byte) if is_plain else f"\\{byte:03o}"
    return quoted
