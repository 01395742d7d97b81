"""Helps to write an assignment: a start, the reference's answers, new cases, and an audit."""
