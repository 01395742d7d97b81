"""Lets code that was written for Visual Studio, or another compiler, build here."""
