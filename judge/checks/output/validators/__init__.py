"""Judges a part's cases with a checker or an interactor, as Kattis calls them."""
