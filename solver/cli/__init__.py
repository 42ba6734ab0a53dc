"""The command line: arguments, files, printing and exit codes."""
