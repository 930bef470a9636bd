#!/bin/sh
# Docker restarts a container at once, and Discord resets the token after 1,000 starts in a day.
# So the bot's starts are kept 90 s apart. Other commands, such as `doctor`, do not wait.
set -eu

if [ $# -eq 0 ]; then
    stamp="$VK_DATABASE.started"
    since=$(($(date +%s) - $(date -r "$stamp" +%s 2>/dev/null || echo 0)))
    if [ "$since" -ge 0 ] && [ "$since" -lt 90 ]; then
        echo "The last start was $since s ago. Waiting $((90 - since)) s." >&2
        trap 'kill $!; exit 0' INT TERM
        sleep $((90 - since)) &
        wait
    fi
    touch "$stamp"
fi
exec vk "$@"
