"""Reaches the page's own Python."""

RUN = """async (code) => {
  const { whenDefined } = await import(new URL("vendor/pyscript/core.js", location.href));
  return (await whenDefined("py")).interpreter.runPythonAsync(code);
}"""


def python(page, code):
    """The value of the code's last line."""
    return page.evaluate(RUN, code)
