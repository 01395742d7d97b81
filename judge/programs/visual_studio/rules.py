"""The entries of rules.yaml: what Visual Studio accepts and GCC does not."""

import re
from functools import cache
from pathlib import Path

from msgspec import field

from judge.storage.yamlfile import Record, YamlFile

WINDOWS = Path(__file__).with_name("windows")


class Rewrite(Record):
    find: str
    put: str


class Rule(Record):
    note: str
    language: str = ""  # both C and C++ by default
    when_error: str = ""  # without this, the rule applies before the first build
    when_source: str = ""
    flags: list[str] = field(default_factory=list)
    prelude: str = ""  # read before the source, in the order of the rules
    rewrites: list[Rewrite] = field(default_factory=list)
    only_at_errors: bool = False  # rewrite just the lines that the errors name

    def applies(self, language: str, code: str, messages: str) -> bool:
        return (
            self.language in ("", language)
            and bool(messages or not self.when_error)
            and bool(re.search(self.when_error, messages, re.MULTILINE))
            and bool(re.search(self.when_source, code, re.MULTILINE))
        )

    def rewrite(self, text: str) -> str:
        for rewrite in self.rewrites:
            text = re.sub(rewrite.find, rewrite.put, text, flags=re.MULTILINE)
        return text


class Header(Record):
    name: str
    functions: str = ""
    others: str = ""


class Doubts(Record):
    dialect_errors: str
    signs_in_source: str
    plain_errors: str


class RuleFile(Record):
    rules: list[Rule]
    standard_headers: list[Header]
    stand_ins: dict[str, str]
    doubts: Doubts


@cache
def rule_file() -> RuleFile:
    return YamlFile(Path(__file__).with_suffix(".yaml"), RuleFile).value


@cache
def rules() -> list[Rule]:
    return rule_file().rules + [_header_rule(header) for header in rule_file().standard_headers]


def _header_rule(header: Header) -> Rule:
    # The quoted line must call a function, or an undeclared variable `count` would match too.
    error = r"error: (?!request for member|.* has no member).*(?:'|std::)"
    called = rf"{error}({'|'.join(header.functions.split())})'.*\n.*\b\1\s*[(<]"
    named = rf"{error}(?:{'|'.join(header.others.split())})\b"
    patterns = ([called] if header.functions else []) + ([named] if header.others else [])
    return Rule(
        note=f"#include <{header.name}> was added",
        language="C++",
        when_error="|".join(patterns),
        prelude=f"#include <{header.name}>",
    )
