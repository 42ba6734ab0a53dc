"""Reaches the page's own Python."""

RUN = """async (code) => {
  const { whenDefined } = await import(new URL("vendor/pyscript/core.js", location.href));
  return (await whenDefined("py")).interpreter.runPythonAsync(code);
}"""
INSTALL = "import asyncio, solver.web.packages as p; await asyncio.wrap_future(p.install({!r}))"


def python(page, code):
    """The value of the code's last line."""
    return page.evaluate(RUN, code)
