import threading

import psutil

from interestingness import Command, Ending, Process


def test_large_input_passes_through_whole():
    text = "0123456789abcde\n" * (1 << 19)
    run = Process(["cat"], piped=True).finish(input=text.encode(), whole_output=True)
    assert (run.status, run.stdout == text) == (0, True)


def test_a_program_may_leave_its_input_unread():
    run = Process(["sh", "-c", "exit 3"], piped=True).finish(input=bytes(1 << 22))
    assert (run.status, run.ending) == (3, Ending.EXITED)


def test_kill_ends_a_process_that_waits_for_input():
    before = set(psutil.Process().children())
    process = Process(["cat"], piped=True)
    assert set(psutil.Process().children()) - before
    process.kill()
    process.kill()
    assert not set(psutil.Process().children()) - before
    assert process.finish().ending is Ending.CANCELLED


def test_kill_cancels_a_finish_in_another_thread():
    process, waiting = Process(["sleep", "600"]), threading.Event()
    killer = threading.Thread(target=lambda: waiting.wait() and process.kill())
    killer.start()
    assert process.finish(cancelled=lambda: bool(waiting.set())).ending is Ending.CANCELLED
    killer.join()


def test_a_command_can_keep_its_whole_output(tmp_path):
    candidate = b"x" * (3 << 20)
    with Command(["cat"], cwd=tmp_path) as test:
        assert len(test.run(candidate).stdout) < 2 << 20
        assert test.run(candidate, whole_output=True).stdout.encode() == candidate
