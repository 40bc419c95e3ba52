#!/bin/sh
# Becomes the browser, beside a process that kills it once the driver has gone, however it went.
# Standard input is a pipe from the driver, and the process group is the browser's own.
exec 9<&0
(read -r _ <&9; kill -KILL 0) >/dev/null 2>&1 3>&- 4>&- &
[ -z "$TICKWISE_LOG" ] || exec 2>"$TICKWISE_LOG"
exec "$TICKWISE_LEASHED" "$@" </dev/null 9<&-
