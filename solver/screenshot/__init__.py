"""Reads a game's boards from a picture. `read.py` is the door.

The browser or Pillow decodes and shrinks the picture, and the rest needs only the standard library.
Shapes are found in brightness, since JPEG blurs colour.

1. `regions` finds the flat boxes, and `lattice` and `outlines` grow lattices of equal tiles from them.
2. `tiles`, `glyphs` and `shapes` take each tile's colour and letter. The templates are drawn from fonts,
   never from a screenshot.
3. `tile_grids` and `game` keep the played rows of one game's boards.
4. `alphabets` and `colours` list what each tile may be, and `languages` notices another language.
5. `settle` chooses all the rows together, and marks the tiles in doubt.
"""
