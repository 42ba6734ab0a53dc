"""A pytest plug-in for `--all-browsers`. Options must be known before any test folder is read."""


def pytest_addoption(parser):
    parser.addoption("--all-browsers", action="store_true", help="also test in Firefox and WebKitGTK")


def pytest_report_header(config):
    others = (
        ", Firefox, WebKitGTK" if config.option.all_browsers else " (--all-browsers adds two more engines)"
    )
    return f"browsers: Chromium{others}"


def pytest_ignore_collect(collection_path, config):
    if collection_path.name == "test_engines.py" and not config.option.all_browsers:
        return True
    return None
