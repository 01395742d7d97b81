"""Reads the names and the receipts in a download from Blackboard.

Each attempt has a receipt, TITLE_USERNAME_attempt_TIME.txt, and its files have the same prefix.
"""

import re
from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from pathlib import PurePosixPath

from judge.classroom.claims import Claim, Claims, Download
from judge.errors import Refusal
from judge.text import listing, shared_start

_NAME = re.compile(
    r"(?s)(?P<attempt>(?P<stem>.+?)_attempt_(?P<day>\d{4}-\d\d-\d\d)-(?P<clock>\d\d-\d\d-\d\d))"
    r"(?P<rest>[_.].+)"
)
_RECEIPT = ".txt"
_LABELLED = re.compile(r"\s*([^:\uff1a]+?)\s*[:\uff1a]\s*(.*)")
_PERSON = re.compile(r"[\s,;]*(.+?)\s*\(([^()\s]+)\)\s*(?=[,;]|$)")
_MEMBERS_LABEL = re.compile(r"\b(member|membre|miembro|membro)|mitglied|\b(groeps|team)?leden")
_TEAM_LABELS = ("group", "group name", "team")
_TYPED_LABELS = ("submission field", "comments")
_LONGEST_FILE_NAME = 200  # in bytes


@dataclass
class _Receipt:
    name: str = ""  # on its first line
    username: str = ""
    team: str = ""
    people: dict[str, str] = field(default_factory=dict)  # names, by username
    originals: dict[str, str] = field(default_factory=dict)  # by the file's name in the download


def blackboard_claims(entries: Sequence[str], download: Download) -> Claims:
    """Return a claim for each entry that has a name of Blackboard's form."""
    names = {}
    receipts: dict[str, _Receipt] = defaultdict(_Receipt)  # by attempt
    signed = {}  # by stem, a receipt that says where the username starts in it
    for entry in entries:
        found = _NAME.fullmatch(PurePosixPath(entry).name)
        if not found:
            continue
        names[entry] = found
        if found["rest"] == _RECEIPT:
            receipt = _read_receipt(download.read_text(entry), download.known_ids)
            receipts[found["attempt"]] = receipt
            if receipt.username and found["stem"].endswith(f"_{receipt.username}"):
                signed[found["stem"]] = receipt
    usernames = _usernames({found["stem"] for found in names.values()}, signed, download.known_ids)

    claims = {}
    zips = {entry.removesuffix(".zip") + "/" for entry in names if entry.endswith(".zip")}
    for entry, found in names.items():
        receipt, username = receipts[found["attempt"]], usernames[found["stem"]]
        name = signed.get(found["stem"], receipt).name or username
        members = tuple(sorted((person, id) for id, person in receipt.people.items()))
        if len(members) > 1 or (members and receipt.team):
            name, username = _team_name(receipt, username), ""
        else:
            members = ()
        # A folder beside a zip of its name was unpacked from that.
        file = None if entry in zips else _file_name(found, receipt)
        time = f"{found['day']} {found['clock'].replace('-', ':')}"
        claims[entry] = Claim(name, username, file, False, found["attempt"], time, members)
    return claims


def _team_name(receipt: _Receipt, username: str) -> str:
    if receipt.team:
        return receipt.team
    if username in receipt.people:
        return f"{receipt.people[username]}'s team"
    return username


def _file_name(found: re.Match[str], receipt: _Receipt) -> str | None:
    """Return the name that the student gave a file. Blackboard changes those with odd letters."""
    if found["rest"] == _RECEIPT:
        return None
    original = re.split(r"[/\\]", receipt.originals.get(found.string, ""))[-1]
    is_usable = original.isprintable() and len(original.encode()) <= _LONGEST_FILE_NAME
    if is_usable and original.strip("."):
        return original
    if found["rest"].startswith("."):
        return "upload" + found["rest"]
    return found["rest"][1:]


def _usernames(
    stems: set[str], signed: dict[str, _Receipt], known_ids: Collection[str]
) -> dict[str, str]:
    """Take the title off each TITLE_USERNAME. Both may hold underscores."""
    usernames = {stem: receipt.username for stem, receipt in signed.items()}
    titles = {stem.removesuffix(username) for stem, username in usernames.items()}
    title = min(titles, default="") or _shared_title(stems, known_ids)
    for stem in stems - signed.keys():
        usernames[stem] = stem.rpartition("_")[2]
        if title and stem.startswith(title):
            usernames[stem] = stem.removeprefix(title)

    stems_by_username = defaultdict(list)
    for stem in sorted(stems):
        stems_by_username[usernames[stem]].append(stem)
    for own in stems_by_username.values():
        if len(own) > 1:
            raise Refusal(
                f"The class holds Blackboard's files for several assignments: {listing(own)}. "
                "Give each download a folder of its own."
            )
    return usernames


def _shared_title(stems: set[str], known_ids: Collection[str]) -> str:
    """Return the shared start that leaves the most known usernames, or else the longest."""
    first = min(stems, default="")
    shared = first[: shared_start(first, max(stems, default=""))]
    known = {id.casefold() for id in known_ids}

    def fit(title: str) -> tuple[int, int]:
        return sum(stem.removeprefix(title).casefold() in known for stem in stems), len(title)

    titles = [shared[: underscore.end()] for underscore in re.finditer("_", shared)]
    return max(titles, key=fit, default="")


def _read_receipt(text: str, known_ids: Collection[str]) -> _Receipt:
    """Read a receipt by its layout, as its words are in the course's language."""
    lines = [line for line in text.split("\n") if line.strip()]
    receipt = _Receipt()
    fields = _head_fields(lines)
    for label, value in fields:
        if label in _TEAM_LABELS:
            receipt.team = value
        elif label == fields[0][0] or _MEMBERS_LABEL.search(label):
            for name, username in _PERSON.findall(value):
                receipt.people[username] = name
    if fields and fields[0][0] not in _TEAM_LABELS:
        person = _PERSON.fullmatch(fields[0][1])
        receipt.name, receipt.username = person.groups() if person else (fields[0][1], "")
        listed = [value for label, value in fields[1:] if _MEMBERS_LABEL.search(label)]
        is_person = receipt.username in known_ids or f"({receipt.username})" in " ".join(listed)
        if listed and not is_person:
            receipt.team = receipt.team or receipt.name
            receipt.people.pop(receipt.username, None)

    # The line with a file's name in the download follows the line with its original name.
    previous = ""
    for line in lines:
        labelled = _LABELLED.fullmatch(line)
        value = labelled[2].strip() if labelled else ""
        receipt.originals[value] = previous
        previous = value
    return receipt


def _head_fields(lines: list[str]) -> list[tuple[str, str]]:
    """Return the labels and values above what the student typed, which could name anyone."""
    fields: list[tuple[str, str]] = []
    for line in lines:
        labelled = _LABELLED.fullmatch(line)
        if labelled:
            label, value = labelled[1].casefold(), labelled[2].strip()
            if label in _TYPED_LABELS or not (value or _MEMBERS_LABEL.search(label)):
                break
            fields.append((label, value))
        elif fields and _MEMBERS_LABEL.search(fields[-1][0]):
            fields.append((fields[-1][0], line.strip()))
        else:
            break
    return fields
