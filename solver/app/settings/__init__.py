"""The gear: the settings, the help, and the checks that run in front of the reader."""
