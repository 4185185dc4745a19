"""A tab's event loop, which a test can stop between any two steps."""


class Wait:
    """Awaiting it hands control back. `reason` is a word, a condition or a timer's time."""

    def __init__(self, reason, answer=None):
        self.reason, self.answer = reason, answer

    def __await__(self):
        yield self.reason
        return self.answer


class Scheduler:
    def __init__(self, now):
        self.now = now
        self.jobs = []  # each with what it waits for, oldest first
        self.held = set()  # reasons for waiting that do not come to pass

    def start(self, job):
        self.jobs.append((job, "task"))

    def begin(self, job, reason=None):
        """Run it to its first wait now, so that Python does not warn if it never goes on."""
        its_own = job.send(None)
        self.jobs.append((job, reason or its_own))

    def _is_ready(self, reason):
        if callable(reason):
            return reason()
        if reason == "poll":  # it would spin for ever on storage that is held up
            return self.held <= {"odds"}
        return reason <= self.now() if isinstance(reason, int) else reason not in self.held

    def step(self):
        """Whether there was anything to do."""
        for place, (job, reason) in enumerate(self.jobs):
            if self._is_ready(reason):
                del self.jobs[place]
                try:
                    self.jobs.append((job, job.send(None)))
                except StopIteration:
                    return True
                return True
        return False

    def kill(self):
        jobs, self.jobs = self.jobs, []
        for job, _ in jobs:
            job.close()
