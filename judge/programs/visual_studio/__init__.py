"""Lets code that was written for Visual Studio build here."""
