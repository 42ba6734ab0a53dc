"""Events in, DOM out. The only package that imports pyscript or js."""
