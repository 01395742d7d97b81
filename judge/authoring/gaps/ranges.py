"""Widens the ranges of a shape's numbers."""

from collections.abc import Iterable
from dataclasses import replace

from judge.checks.output.shapes.layout import Number
from judge.checks.output.shapes.reading import Reading
from judge.checks.output.shapes.shape import Shape
from judge.checks.output.shapes.values import Numbers

FAR = 10**9


def unbounded(shape: Shape) -> Shape:
    """Return the shape with all its rules, but with no ranges to speak of."""
    domains = dict(shape.domains)
    for name, domain in domains.items():
        if isinstance(domain, Numbers):
            domains[name] = replace(domain, low=-FAR, high=FAR)
    return replace(shape, domains=domains)


def distance_outside(shape: Shape, reading: Reading) -> Number:
    """Return how far an input's values lie outside the shape's ranges."""
    distance: Number = 0
    for value in reading.values:
        domain = shape.domains[value.name]
        if isinstance(domain, Numbers) and value.number is not None:
            distance += max(0, domain.low - value.number, value.number - domain.high)
    return distance


def stretched(shape: Shape, inputs: Iterable[str]) -> Shape:
    """Return the shape with ranges that take in these inputs."""
    domains = dict(shape.domains)
    for reading in filter(None, map(unbounded(shape).read, inputs)):
        for value in reading.values:
            domain = domains[value.name]
            if isinstance(domain, Numbers) and value.number is not None:
                low, high = min(domain.low, value.number), max(domain.high, value.number)
                domains[value.name] = replace(domain, low=low, high=high)
    return replace(shape, domains=domains)


def past_thresholds(shape: Shape, thresholds: list[Number]) -> Shape:
    """Return the shape with ranges that go just past these numbers, unless they have a limit."""
    domains = dict(shape.domains)
    highest = max(thresholds, default=0)
    for name, domain in domains.items():
        if isinstance(domain, Numbers) and not domain.is_capped and 0 < domain.high < highest:
            domains[name] = replace(domain, high=highest + domain.step)
    return replace(shape, domains=domains)
