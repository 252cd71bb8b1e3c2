# shellcheck shell=bash
# Sets lantern_home to the folder that the engine runs from. Source it after toolchain.sh.
#
# A checkout runs where it is. An SDK's programs need libraries of the toolchain, which each user has in another
# place, and the SDK may be read-only. So they run from a copy in the user's cache, beside links to the rest.

lantern_is_sdk() {
    [[ -e $LANTERN_ROOT/Manifest.sha256 ]]
}

# Removes the homes of SDKs that have been moved, replaced or deleted.
lantern_remove_stale_homes() {
    local home
    for home in "$1"/*/; do
        cmp -s "$home/Manifest.sha256" "$home/.made-from" || rm -rf "$home"
    done
}

lantern_make_home() (
    local home=$1 entry configuration
    mkdir -p "${home%/*}" && exec 9>"${home%/*}/.lock" && flock 9 || exit
    [[ ! -e $home/.made-from ]] || exit 0
    lantern_remove_stale_homes "${home%/*}"
    mkdir "$home" || exit
    for entry in "$LANTERN_ROOT"/*; do
        [[ $entry == */build ]] || ln -s "$entry" "$home/" || exit
    done
    for entry in "$LANTERN_ROOT"/build/*; do
        configuration=$home/build/${entry##*/}
        mkdir -p "$configuration/bin" &&
            ln -s "$entry/lib" "$entry/EngineModules.cmake" "$configuration/" &&
            install -m 755 "$entry"/bin/* "$configuration/bin/" &&
            ln -s "$LANTERN_TOOLCHAIN/lib" "$configuration/bin/toolchain" || exit
    done
    cp "$LANTERN_ROOT/Manifest.sha256" "$home/.made-from"
)

lantern_home=$LANTERN_ROOT
if lantern_is_sdk; then
    lantern_home=$({ echo "$LANTERN_ROOT $LANTERN_TOOLCHAIN" && cat "$LANTERN_ROOT/Manifest.sha256"; } | sha256sum)
    lantern_home=${LANTERN_TOOLCHAIN%/*}/sdk/${lantern_home:0:12}
    [[ -e $lantern_home/.made-from ]] || lantern_make_home "$lantern_home" ||
        lantern_fail "cannot write $lantern_home; set LANTERN_CACHE to another folder"
fi
