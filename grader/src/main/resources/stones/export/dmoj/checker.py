"""Hands each output to Stones Judge's checker, the file "check" beside this one. It needs Java 17 or later."""
import os
import subprocess
import tempfile

from dmoj.error import InternalError
from dmoj.judgeenv import get_problem_root
from dmoj.result import CheckerResult

ACCEPTED, WRONG_ANSWER, WRONG_FORMAT = 0, 1, 2
SECONDS = 60


def check(process_output, judge_output, judge_input, point_value, problem_id, **kwargs):
    with tempfile.TemporaryDirectory() as folder:
        paths = []
        for name, content in (("in", judge_input), ("out", process_output), ("ans", judge_output)):
            paths.append(os.path.join(folder, name))
            with open(paths[-1], "wb") as file:
                file.write(bytes(content))
        # Through sh, because unpacking may have dropped the executable bit.
        command = ["/bin/sh", os.path.join(get_problem_root(problem_id), "check"), *paths]
        try:
            done = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, timeout=SECONDS)
        except (OSError, subprocess.TimeoutExpired) as error:
            raise InternalError(f"The checker did not finish: {error}")
    message = done.stderr.decode("ascii", "replace").strip()
    if done.returncode not in (ACCEPTED, WRONG_ANSWER, WRONG_FORMAT):
        raise InternalError(message)
    passed = done.returncode == ACCEPTED
    feedback = "Wrong format" if done.returncode == WRONG_FORMAT else ""
    return CheckerResult(passed, point_value if passed else 0, feedback, message)
