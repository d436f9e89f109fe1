#!/bin/sh
# Stones Judge's checker. It needs Java 17 or later.
# A JVM that fails to start exits with 1, which some hosts read as a wrong answer. So ours exits with 200 more than it
# means, clear of the codes for signals, and every other code is a judge error.

# The JVM would announce these on the first line of standard error.
unset JAVA_TOOL_OPTIONS JDK_JAVA_OPTIONS _JAVA_OPTIONS
# With these limits Java starts in 1,000 MB of address space, which is all that some sandboxes give.
MALLOC_ARENA_MAX=2 "${JAVA_HOME:+$JAVA_HOME/bin/}java" -Xmx256m -Xss512k -XX:CompressedClassSpaceSize=32m -XX:ReservedCodeCacheSize=32m \
    -XX:+UseSerialGC -XX:-UsePerfData -Dstones.exitOffset=200 \
    -jar "@jar@" checker @protocol@ --expect @expect@ "$@"
code=$?
if [ "$code" -ge 200 ] && [ "$code" -le 243 ]; then
    exit $((code - 200))
fi
echo "FAIL Judge error: Java ended with exit code $code." >&2
exit 3
