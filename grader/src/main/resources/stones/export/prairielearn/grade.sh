#!/bin/sh
# Grades one submission, and leaves a valid results.json whatever happens.

# PrairieLearn puts this file in /grade/serverFilesCourse/@name@.
cd "$(dirname "$0")/../.." && mkdir -p results || exit 1

# Written first, so that it is there even if this script is killed. An answer that is not gradable spends no attempt.
echo '{"gradable": false, "format_errors": ["The grader failed, through no fault of yours. Please tell your instructor."]}' \
    >results/results.json

java -Xmx256m -XX:+UseSerialGC -Xlog:disable -cp "serverFilesCourse/@name@/stones-grader.jar" \
    stones.grader.export.PrairieLearnGrader . @expect@ >results/next.json &&
    mv results/next.json results/results.json
