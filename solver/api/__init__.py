"""The library's functions, which the commands call. Their keywords and fields carry the commands' names."""
