"""Python runs this before anything else in the page. `solver.web.main.start` undoes both steps."""

import gc
import sys
from types import ModuleType

gc.disable()  # start-up makes little garbage

# PyScript imports its own Python library, from source, before any script runs. The app does not use it.
sys.modules["pyscript"] = ModuleType("pyscript")
