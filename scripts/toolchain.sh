# shellcheck shell=bash
# Installs the pinned toolchain once per user, and puts it on PATH. Source it with LANTERN_ROOT set.

lantern_cache=${LANTERN_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/lantern}

lantern_fail() {
    echo "lantern: $*" >&2
    exit 1
}

# Prints the path of a conda-compatible installer, downloading micromamba if PATH has none.
lantern_installer() {
    local name
    for name in micromamba mamba conda; do
        command -v "$name" && return
    done
    local version=2.9.0-0
    local program=$lantern_cache/micromamba-$version/micromamba
    if [[ ! -x $program ]]; then
        local url=https://github.com/mamba-org/micromamba-releases/releases/download/$version/micromamba-linux-64
        local expected actual
        echo "lantern: downloading micromamba $version" >&2
        mkdir -p "${program%/*}"
        { curl -fsSL -o "$program.part" "$url" && expected=$(curl -fsSL "$url.sha256"); } ||
            lantern_fail "could not download $url; install micromamba, mamba or conda and try again"
        actual=$(sha256sum <"$program.part")
        [[ ${actual:0:64} == "${expected:0:64}" ]] || lantern_fail "$url does not match its published checksum"
        chmod +x "$program.part"
        mv "$program.part" "$program"
    fi
    echo "$program"
}

# lantern_environment NAME FILE: installs FILE's packages unless they are there, and prints their folder.
lantern_environment() {
    local name=$1 file=$2 hash installer packages
    hash=$(sha256sum <"$file")
    local prefix=$lantern_cache/$name-${hash:0:12}
    if [[ ! -e $prefix/.complete ]]; then
        mkdir -p "$lantern_cache" || lantern_fail "cannot write $lantern_cache; set LANTERN_CACHE to another folder"
        exec 9>"$prefix.lock"
        flock 9
        if [[ ! -e $prefix/.complete ]]; then
            installer=$(lantern_installer) || exit
            echo "lantern: installing the $name into $prefix (once)" >&2
            mapfile -t packages < <(sed -n 's/^ *- \(.*=.*\)$/\1/p' "$file")
            rm -rf "$prefix"
            MAMBA_ROOT_PREFIX=${MAMBA_ROOT_PREFIX:-$lantern_cache/mamba} \
                "$installer" create --yes --prefix "$prefix" --override-channels --channel conda-forge \
                "${packages[@]}" >"$prefix.log" 2>&1 || {
                tail -n 30 "$prefix.log" >&2
                lantern_fail "could not install the packages of $file; the whole log is $prefix.log"
            }
            touch "$prefix/.complete"
        fi
    fi
    echo "$prefix"
}

[[ $OSTYPE == linux* && $HOSTTYPE == x86_64 ]] || lantern_fail "Lantern runs on Linux x86-64 only"
grep -qm1 avx2 /proc/cpuinfo || lantern_fail "Lantern needs a processor with AVX2"

LANTERN_TOOLCHAIN=$(lantern_environment toolchain "$LANTERN_ROOT/environment.yml") || exit
lantern_lavapipe=$(lantern_environment software-vulkan "$LANTERN_ROOT/scripts/software-vulkan.yml") || exit
export LANTERN_TOOLCHAIN
export LANTERN_SOFTWARE_VULKAN=$lantern_lavapipe/share/vulkan/icd.d/lvp_icd.x86_64.json
export PATH=$LANTERN_TOOLCHAIN/bin:$PATH
