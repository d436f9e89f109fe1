#!/usr/bin/env bash
# Grades the uploaded answer files, and leaves a valid results.json whatever happens.

# Gradescope starts this in /autograder.
[ -d source ] || cd /autograder || exit 1
mkdir -p results

# Written first, so that it is there even if this script is killed.
echo '{"score": 0, "output_format": "text", "output": "The autograder failed, through no fault of yours. Please tell your instructor."}' \
    >results/results.json

# With the offset, 200 and 201 are our verdicts, and cannot be a JVM that failed to start.
java -Xmx512m -XX:+UseSerialGC -Xlog:disable -Dstones.exitOffset=200 -jar source/stones-grader.jar \
    grade source/suite.json submission --expect @expect@ --format gradescope >results/next.json
case $? in
    200 | 201) mv results/next.json results/results.json ;;
    *) rm -f results/next.json ;;
esac
