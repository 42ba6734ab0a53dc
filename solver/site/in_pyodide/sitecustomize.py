"""Python runs this before anything else in the page. `solver.web.main.start` undoes the first two steps."""

import gc
import sys
import zipimport
from functools import lru_cache
from types import ModuleType

gc.disable()  # start-up makes little garbage

# PyScript imports its own Python library, from source, before any script runs. The app does not use it.
sys.modules["pyscript"] = ModuleType("pyscript")

# The standard library is one zip file that never changes. Python would unpack each of its modules twice, once
# only to learn its file name, and read the list of files again after each install.
zipimport._get_module_code = lru_cache(maxsize=1)(zipimport._get_module_code)  # type: ignore[attr-defined]
zipimport.zipimporter.invalidate_caches = lambda _: None  # type: ignore[method-assign, assignment]
