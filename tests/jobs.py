"""Job queues that keep tests quick."""

from dataclasses import replace
from functools import lru_cache

from tests.puzzles import ENDINGS, MIDDLES
from thulla_desktop.session import tasks
from thulla_desktop.session.jobs import JobQueue, Priority

_EFFORT = 0.01


@lru_cache(maxsize=1000)
def _result(task):
    from thulla_desktop.coach.contrast.comparing import contrast, likely_lines
    from thulla_desktop.coach.hints import hint
    from thulla_desktop.coach.review import Review
    from thulla_desktop.coach.review.judging import judge_together, luck_of_deal

    match task:
        case tasks.FindMiddles():
            return MIDDLES
        case tasks.FindEnding():
            return ENDINGS
        case tasks.FindHint(view):
            return hint(view, effort=_EFFORT)
        case tasks.CompareCards(view, card, versus):
            return contrast(view, card, versus, _EFFORT)
        case tasks.FindLines(view, compared):
            return likely_lines(view, compared, _EFFORT)
        case tasks.JudgeDecisions(made):
            return judge_together(made, _EFFORT)
        case tasks.JudgeLuck(start, seat):
            return Review((), luck_of_deal(start, seat, _EFFORT))
        case tasks.ChooseCard() | tasks.DecideTake() | tasks.FindExercise():
            task = replace(task, effort=min(task.effort, _EFFORT))
    return task.run()


class OnDemandJobs(JobQueue):
    """Leaves a job queued until the player waits for it, unless `in_background` is set."""

    in_background = False

    def _next_job(self):
        job = super()._next_job()
        return job if job and (self.in_background or job.priority is Priority.NOW) else None


class InProcessJobs(OnDemandJobs):
    """Needs no worker: it runs a job at each poll, on a token budget, and remembers the result."""

    def poll(self, wait=0):
        self._make_calls()
        if job := self._next_job():
            job.finish(self.result_of(job.task))

    def result_of(self, task):
        return _result(task)

    def start_worker(self):
        return False
