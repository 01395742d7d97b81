"""Makes the page's own addresses. Each has the key, and keeps the choices of the tab."""

from typing import Any

from flask import request, url_for

TAB_CHOICES = ("key", "names", "section")
LIST_CHOICES = ("list", "mistake", "case", "find", "order")  # which students 'next' goes through
PAGE_CHOICES = ("page", "file")


def address(endpoint: str, **values: Any) -> str:
    """Return the address of another page. A value of None takes a choice away."""
    return url_for(endpoint, **(choices(*TAB_CHOICES) | values))


def this_address(endpoint: str = "", **values: Any) -> str:
    """Return this page's address with some changes, or that of another page of the same list."""
    kept = choices(*LIST_CHOICES)
    if not endpoint:
        kept |= choices(*PAGE_CHOICES) | (request.view_args or {})
    return address(endpoint or str(request.endpoint), **(kept | values))


def choices(*names: str) -> dict[str, Any]:
    return {name: request.args[name] for name in names if request.args.get(name)}
