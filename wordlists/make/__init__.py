"""Regenerates the files in wordlists/ from pinned sources. docs/data.md describes the method."""
