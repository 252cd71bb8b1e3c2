# shellcheck shell=bash
# What the scripts that drive a game in a real window share, on top of common.sh.
# shellcheck source=tests/scripts/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

# start_display [WIDTHxHEIGHT]
start_display() {
    local number
    mkfifo "$saved/display"
    Xvfb -displayfd 3 -screen 0 "${1:-800x600}x24" -nolisten tcp 3>"$saved/display" >/dev/null 2>&1 &
    started+=($!)
    read -r number <"$saved/display"
    export DISPLAY=:$number ALSOFT_DRIVERS=null
}

# focus_window [PATTERN]: leaves the id of the window with such a title, or Arena's, in $window.
# shellcheck disable=SC2120 # most callers want Arena's
focus_window() {
    wait_until xdotool search --onlyvisible --name "${1:-^Arena$}" windowfocus --sync
    window=$(xdotool search --onlyvisible --name "${1:-^Arena$}")
}

# The rest needs --set Ui.Log=1, or in the editor Editor.LogControls=1.
describe_ui() {
    grep -ah 'The UI shows' "$saved/Logs/Game.log" | tail -n 1
}

ui_shows() {
    [[ $(describe_ui) == *"$1"* ]]
}

# point ID, click ID: at the control that has this id, once it shows.
point() {
    local x y
    wait_until ui_shows "#$1 at"
    read -r x y < <(describe_ui | sed "s/.*#$1 at \([0-9]*\) \([0-9]*\).*/\1 \2/")
    xdotool mousemove --window "$window" "$x" "$y"
}

click() {
    point "$1"
    xdotool click 1
}
