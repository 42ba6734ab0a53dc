"""Fixtures for tests of the real built site, in Chromium. Any error in a page fails its test."""

import pytest
from playwright.sync_api import expect

from solver.site.contents import contents
from solver.site.folder import write_site
from solver.site.stamp import stamped
from solver.site.vendor import NpmPackage, npm_package
from tests.browser.chromium import launch_chromium
from tests.browser.harness import TIMEOUT_MS, Watch, open_app
from tests.browser.pages_server import PagesServer, read_site

AXE = NpmPackage(
    "axe-core",
    "4.14.1",
    "sha512-FHfa+lmNjQZfJz1q8wKqIDwC6DExcHt/pkjNQb09a3NPjCKg2rhu5qb2S4r76ASyFNNtuFooJpZe37OgudVGtQ==",
)
NO_WORKERS = "window.Worker = class { constructor() { throw new Error('No workers in this test'); } }"

expect.set_options(timeout=TIMEOUT_MS / 4)


@pytest.fixture(scope="session")
def site_contents():
    """The site's files before stamping. `stamped` makes another build from a changed copy."""
    return contents()


@pytest.fixture(scope="session")
def site(site_contents, tmp_path_factory):
    """The folder of the built site."""
    folder = tmp_path_factory.mktemp("site")
    write_site(stamped(site_contents), folder)
    return folder


@pytest.fixture(scope="session")
def site_files(site):
    return read_site(site)


@pytest.fixture(scope="session")
def browser():
    with launch_chromium() as chromium:
        yield chromium


@pytest.fixture(scope="session")
def axe_source():
    """axe-core's script. Run it with `page.evaluate`, since the page's policy refuses a script tag."""
    return (npm_package(AXE) / "axe.min.js").read_text(encoding="utf-8")


@pytest.fixture
def server(site_files):
    with PagesServer(site_files) as pages:
        yield pages


@pytest.fixture
def watch(server):
    """Fails the test if a page reports an error that `watch.allow(pattern)` has not let pass."""
    watcher = Watch(server.url)
    yield watcher
    if problems := watcher.problems():
        pytest.fail("\n".join(problems), pytrace=False)


@pytest.fixture
def new_page(browser, watch):
    """Opens a blank page in a new, watched context. Takes the options of Playwright's `new_context`.

    Making a memory snapshot takes seconds, so a page makes one only if `snapshots` is set.
    """
    contexts = []

    def open_page(snapshots=False, **options):
        context = browser.new_context(**options)
        contexts.append(context)
        context.set_default_timeout(TIMEOUT_MS)
        watch.follow(context)
        if not snapshots:
            context.add_init_script(NO_WORKERS)
        return context.new_page()

    yield open_page
    for context in contexts:
        context.close()


@pytest.fixture
def page(new_page):
    return new_page()


@pytest.fixture
def app(page, server):
    """The page, on its default screen and idle."""
    return open_app(page, server.url)
