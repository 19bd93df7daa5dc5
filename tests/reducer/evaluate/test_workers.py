import random
import threading
from contextlib import closing

import pytest

from reducer.evaluate.workers import Job, JobStep, Workers
from reducer.search.lists import ListStep
from reducer.search.steps import Procedure


def walk(step, holds, count):
    """Return the last step, and every question that a worker took up."""
    asked = []

    def job(step):
        question = tuple(step.question)
        return Job(question, lambda _: asked.append(question) or holds(question))

    with closing(Workers(count)) as workers:
        for answer in workers.follow(JobStep(step, job)):
            step = step.child(answer)
    return step, asked


@pytest.mark.parametrize("seed", range(10))
def test_any_number_of_workers_reaches_the_same_list(seed):
    def holds(kept):
        return 3 in kept and random.Random(f"{seed}{kept}").random() < 0.6

    alone, asked = walk(ListStep(list(range(20))), holds, 1)
    assert len(set(asked)) == len(asked)
    assert walk(ListStep(list(range(20))), holds, 7)[0].kept == alone.kept


def test_every_worker_is_busy_before_the_first_verdict():
    all_running, first = threading.Barrier(8, timeout=60), threading.Semaphore(8)

    def holds(kept):
        if first.acquire(blocking=False):
            all_running.wait()
        return 5 in kept

    assert walk(ListStep(list(range(64))), holds, 8)[0].kept == [5]


def test_an_error_on_a_branch_that_is_not_taken_is_harmless():
    def holds(question):
        return {("first",): True, ("taken",): False}[question]

    def search(ask):
        return ask(["taken"]) if ask(["first"]) else ask(["raises"])

    assert walk(Procedure(search), holds, 4)[0].result is False
    with pytest.raises(KeyError):
        walk(Procedure(lambda ask: ask(["raises"])), holds, 4)


def test_a_run_that_became_pointless_is_cancelled():
    started, cancelled = threading.Event(), threading.Event()

    def job(step):
        def run(cancel):
            if step.question == "pointless":
                started.set()
                return cancel.wait(60) and cancelled.set()
            return started.wait(60)

        return Job(step.question, run)

    step = Procedure(lambda ask: ask("first") or ask("pointless"))
    with closing(Workers(2)) as workers:
        assert list(workers.follow(JobStep(step, job))) == [True]
        assert cancelled.wait(60)


def test_idle_workers_start_on_what_follows_a_search_before_it_ends():
    has_begun = threading.Event()
    jobs = {"last": lambda _: has_begun.wait(60), "next": lambda _: has_begun.set()}

    def single(name, then=None):
        return JobStep(Procedure(lambda ask: ask(name)), lambda _: Job(name, jobs[name]), then)

    with closing(Workers(2)) as workers:
        assert list(workers.follow(single("last", lambda _: [single("next")]))) == [True]
