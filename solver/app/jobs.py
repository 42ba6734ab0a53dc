"""Long work, run in slices between the browser's own.

A job is a generator. It may yield None to pause, a float for its progress, a future to sleep until that is
done, a move for the loop to make, or anything else as a draft of its result.
"""

from collections.abc import Callable, Generator
from concurrent.futures import Future
from typing import Any, Generic, TypeAlias

from solver.app.browser import Browser, Refusal
from solver.errors import InputError
from solver.messages import _
from solver.work import Result

Task: TypeAlias = Generator[Any, None, Result]

SLICE_SECONDS = 0.010
_PROGRESS_SECONDS = 0.1
_MOST_PARKED = 8


class Job(Generic[Result]):
    """A view reads its public attributes."""

    def __init__(self, work: Task[Result], key: object, lasting: bool, earlier: Result | None = None) -> None:
        self.done = False
        self.value: Result | None = None
        """The result, or until then the latest draft."""
        self.earlier = earlier
        """What the same function last gave for other arguments, to show meanwhile."""
        self.progress: float | None = None
        """None until it has been slow enough to be worth a bar."""
        self.error: str | None = None
        self.work, self.key, self.lasting = work, key, lasting
        self.awaited: Future[Any] | None = None
        self.reported_at = float("-inf")

    @property
    def is_running(self) -> bool:
        return not self.done and self.error is None


class Jobs:
    """Those that the view asks for last while it does. Those that a move starts go by their names."""

    def __init__(self, browser: Browser, make: Callable[[Any], object]) -> None:
        """`make` takes a move that a job has yielded."""
        self._browser, self._make = browser, make
        self._wanted: list[Job[Any]] = []
        self._asked: list[Job[Any]] = []
        self._parked: list[Job[Any]] = []
        self.started: dict[str, Job[Any]] = {}

    def ask(
        self, key: tuple[Any, ...], begin: Callable[[], Task[Any]], eager: bool, lasting: bool
    ) -> Job[Any]:
        known = [*self._asked, *self._wanted, *self._parked]
        job = next((each for each in known if each.key == key), None)
        if job is None:
            alike = next((each for each in self._wanted if each.key[0] == key[0]), None)  # type: ignore[index]
            job = Job(begin(), key, lasting, alike and (alike.value if alike.done else alike.earlier))
            if eager:
                self.advance(job, seconds=0)
        if job not in self._asked:
            self._asked.append(job)
        return job

    def sweep(self) -> None:
        """After a drawing: drop what it did not ask for. A lasting job waits to be asked for again."""
        left = [job for job in (*self._parked, *self._wanted) if job not in self._asked]
        self._parked = [job for job in left if job.lasting and job.error is None][-_MOST_PARKED:]
        self._wanted, self._asked = self._asked, []

    def retry(self) -> None:
        self._wanted = [job for job in self._wanted if job.error is None]

    def leave_screen(self) -> None:
        self.started = {name: job for name, job in self.started.items() if job.lasting}
        self.retry()

    @property
    def running(self) -> list[Job[Any]]:
        return [job for job in (*self.started.values(), *self._wanted) if job.is_running]

    @property
    def ready(self) -> list[Job[Any]]:
        return [job for job in self.running if job.awaited is None or job.awaited.done()]

    def advance(self, job: Job[Any], seconds: float = SLICE_SECONDS) -> bool:
        """At least one step. The result says whether there is anything new to draw."""
        clock, is_news, job.awaited = self._browser.seconds, False, None
        end = clock() + seconds
        try:
            while True:
                step = next(job.work)
                if isinstance(step, Future):
                    job.awaited = step
                    step.add_done_callback(lambda _future: self._browser.step_soon())
                elif callable(step):
                    self._make(step)
                elif isinstance(step, int | float):
                    if (now := clock()) >= end and now >= job.reported_at + _PROGRESS_SECONDS and seconds:
                        job.progress, job.reported_at, is_news = step, now, True
                elif step is not None:
                    job.value, is_news = step, True
                if job.awaited or callable(step) or clock() >= end:
                    return is_news
        except StopIteration as stop:
            job.value, job.done, job.earlier = stop.value, True, None
        except InputError as error:
            job.error = str(error)
        except Exception as error:
            self._browser.report(error)
            job.error = went_wrong()
        return True


def went_wrong() -> str:
    return _("Something went wrong in Cluewise. What you entered is kept; reload if it happens again.")


def awaited(future: Future[Result], refusal: str) -> Task[Result]:
    """The future's result. If the browser refuses, the job fails with that sentence."""
    while not future.done():
        yield future
    try:
        return future.result()
    except Refusal:
        raise InputError(refusal) from None


def installed(browser: Browser, pack: str) -> Task[None]:
    """Until the modules of a pack can be imported. `solver/site/packs.py` says what each holds."""
    try:
        yield from awaited(
            browser.install(pack),
            _("That part of Cluewise did not download. Check your connection, then try again."),
        )
    except InputError:
        if browser.is_replaced():
            raise InputError(
                _("Cluewise was updated in another tab. Reload to open that part. Your game is kept.")
            ) from None
        raise
