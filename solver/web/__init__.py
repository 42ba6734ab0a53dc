"""The browser's side of the loop. The only package that imports js."""
