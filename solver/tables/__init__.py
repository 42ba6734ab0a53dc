"""Reads lists of words as people have them, for either game. docs/list-formats.md has the formats.

1. `formats` turns a file into a `Table`: rows of cells, all of them.
2. A game's layout gives each cell a part, and `parts.gather` collects the words and what was left out.
3. `app.preview` lets the user see the parts and change them.
"""
