# shellcheck shell=bash
# What the scripts that drive a running game share. They take the --config switch and a saved folder.
set -euo pipefail
lantern=$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")/../../lantern
config=$1 saved=$2
started=()
trap 'kill "${started[@]}" 2>/dev/null || true' EXIT

# start_game COMMAND ARGUMENT...: leaves the game's process id in $game. It ends by itself at the latest.
start_game() {
    "$lantern" "$@" "$config" --saved "$saved" --seconds 400 &
    game=$!
    started+=("$game")
}

# wait_until COMMAND...: fails if the game ends first.
wait_until() {
    until "$@" >/dev/null 2>&1; do
        kill -0 "$game" || { echo "The game ended before: $*" >&2 && exit 1; }
        sleep 0.1
    done
}

log_holds() {
    [[ $(cat "$saved"/Logs/*.log | grep -c "$1") -ge ${2:-1} ]]
}

stop_game() {
    kill -TERM "$game"
    wait "$game"
    unset 'started[-1]'
}
