"""One module, and one piece of markup, for each route. Each is imported when it first opens."""
