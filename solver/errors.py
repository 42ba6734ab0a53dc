"""The one exception that users are meant to see."""


class InputError(ValueError):
    """Bad input. The message is a whole sentence that names the cause, and is shown as it is."""
