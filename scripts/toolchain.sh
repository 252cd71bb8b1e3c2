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

# A packaged game must carry these, and the installer's own copies may be cleaned away.
lantern_keep_licenses() {
    local record name
    mkdir -p "$1/licenses"
    for record in "$1"/conda-meta/*.json; do
        name=${record##*/}
        name=${name%-*-*}
        {
            sed -n 's/^ *"\(version\|license\)": "\(.*\)",\?$/\1: \2/p' "$record" && echo
            find "$(sed -n 's/^ *"extracted_package_dir": "\(.*\)",$/\1/p' "$record")/info/licenses" -type f -print0 |
                LC_ALL=C sort -z | xargs -0 -r cat ||
                sed -n 's|^ *"\(share/licenses/.*\)",\?$|\1|p' "$record" | (cd "$1" && xargs -r -d '\n' cat)
        } >"$1/licenses/$name" 2>/dev/null || true
    done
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
            lantern_keep_licenses "$prefix"
            touch "$prefix/.complete"
        fi
    fi
    echo "$prefix"
}

# Downloads the distribution's packages of those names into the current folder, which needs no root.
lantern_download_packages() {
    command -v apt-get && command -v dpkg || return
    local private=(-o "Dir::State::Lists=$PWD/lists" -o "Dir::Cache=$PWD/lists")
    apt-get download "$@" || {
        mkdir -p lists/partial && apt-get "${private[@]}" update
        apt-get "${private[@]}" download "$@"
    }
}

# Unpacks the distribution's ENet into the current folder. Fails if it has none that suits.
lantern_unpack_enet() {
    lantern_download_packages libenet-dev libenet7 || return
    dpkg -x libenet-dev_1.3.*.deb unpacked && dpkg -x libenet7_1.3.*.deb unpacked || return
    cp -L unpacked/usr/lib/*/libenet.so.7 unpacked/usr/share/doc/libenet7/copyright . || return
    # The engine replaces ENet's sockets and clock, which a library bound to its own functions would not allow.
    [[ $(readelf --relocs --wide libenet.so.7) == *enet_socket_send* ]] && mv unpacked/usr/include/enet .
}

# The same from its makers' release.
lantern_build_enet() {
    local name=enet-1.3.17 checksum=a38f0f194555d558533b8b15c0c478e946310022d0ec7b34334e19e4574dcedc
    curl -fsSL -o "$name.tar.gz" "http://enet.bespin.org/download/$name.tar.gz" &&
        sha256sum --check <<<"$checksum  $name.tar.gz" && tar -xzf "$name.tar.gz" || return
    "$LANTERN_TOOLCHAIN/bin/clang" -O2 -shared -fPIC -fsemantic-interposition -DHAS_SOCKLEN_T -I "$name/include" \
        -Wl,-soname,libenet.so.7 -o libenet.so.7 "$name"/{callbacks,compress,host,list,packet,peer,protocol,unix}.c &&
        mv "$name/include/enet" . && mv "$name/LICENSE" copyright
}

lantern_unpack_recastnavigation() {
    lantern_download_packages librecast-dev librecast1 || return
    dpkg -x librecast-dev_1.[56].*.deb unpacked && dpkg -x librecast1_1.[56].*.deb unpacked || return
    cp -L unpacked/usr/lib/*/lib{Recast,Detour,DetourCrowd}.so.1 unpacked/usr/share/doc/librecast1/copyright . &&
        mv unpacked/usr/include/recastnavigation .
}

lantern_build_recastnavigation() {
    local name=recastnavigation-1.6.0 checksum=d48ca0121962fa0639502c0f56c4e3ae72f98e55d88727225444f500775c0074
    local url=https://github.com/recastnavigation/recastnavigation/archive/refs/tags/v1.6.0.tar.gz part
    curl -fsSL -o "$name.tar.gz" "$url" && sha256sum --check <<<"$checksum  $name.tar.gz" &&
        tar -xzf "$name.tar.gz" && mkdir -p recastnavigation && cp "$name/License.txt" copyright || return
    for part in Recast Detour DetourCrowd; do
        cp "$name/$part"/Include/*.h recastnavigation &&
            "$LANTERN_TOOLCHAIN/bin/clang++" -O2 -shared -fPIC -ffp-contract=off -I recastnavigation \
                -Wl,-soname,"lib$part.so.1" -o "lib$part.so.1" "$name/$part"/Source/*.cpp || return
    done
}

lantern_unpack_litehtml() {
    local package
    lantern_download_packages liblitehtml-dev liblitehtml0 libgumbo-dev libgumbo1 || return
    for package in liblitehtml{-dev,0}_0.6*.deb libgumbo{-dev,1}_*.deb; do
        dpkg -x "$package" unpacked || return
    done
    cp -L unpacked/usr/lib/*/{liblitehtml.so.0,libgumbo.so.1} . &&
        cat unpacked/usr/share/doc/{liblitehtml0,libgumbo1}/copyright >copyright &&
        mv unpacked/usr/include/litehtml . && mv unpacked/usr/include/{gumbo,tag_enum}.h litehtml || return
    # Or it would take the system's Gumbo and C++ library, and not those beside it.
    # shellcheck disable=SC2016 # the loader expands it
    patchelf --set-rpath '$ORIGIN' liblitehtml.so.0
}

lantern_build_litehtml() {
    echo "Lantern needs litehtml 0.6 and Gumbo, which it can take only from apt, as in Debian 12. Without them, put"
    echo "liblitehtml.so and libgumbo.so in $LANTERN_TOOLCHAIN/lib, and the headers of both in include/litehtml there."
    return 1
}

# lantern_install_library NAME VERSION FILE...: for what conda-forge lacks, with its headers in a folder NAME. It gets a
# folder of its own, and links in the toolchain, where builds and SDKs look.
lantern_install_library() (
    local name=$1 folder=$lantern_cache/$1-$2 file
    shift 2
    exec 9>"$folder.lock"
    flock 9
    if [[ ! -e $folder/.complete ]]; then
        echo "lantern: installing $name into $folder (once)" >&2
        rm -rf "$folder"
        mkdir "$folder" || exit
        (cd "$folder" && { "lantern_unpack_$name" || "lantern_build_$name"; }) >"$folder.log" 2>&1 || {
            tail -n 30 "$folder.log" >&2
            lantern_fail "could not install $name; the whole log is $folder.log"
        }
        rm -rf "${folder:?}"/{lists,unpacked,*.deb,"$name"-*}
        touch "$folder/.complete"
    fi
    ln -sfnr "$folder/$name" "$LANTERN_TOOLCHAIN/include/$name" || exit
    for file in "$@"; do
        ln -sfr "$folder/$file" "$LANTERN_TOOLCHAIN/lib/$file" &&
            ln -sfr "$folder/$file" "$LANTERN_TOOLCHAIN/lib/${file%.*}" || exit
    done
)

[[ $OSTYPE == linux* && $HOSTTYPE == x86_64 ]] || lantern_fail "Lantern runs on Linux x86-64 only"
grep -qm1 avx2 /proc/cpuinfo || lantern_fail "Lantern needs a processor with AVX2"

LANTERN_TOOLCHAIN=$(lantern_environment toolchain "$LANTERN_ROOT/environment.yml") || exit
lantern_lavapipe=$(lantern_environment software-vulkan "$LANTERN_ROOT/scripts/software-vulkan.yml") || exit
export LANTERN_TOOLCHAIN
export LANTERN_SOFTWARE_VULKAN=$lantern_lavapipe/share/vulkan/icd.d/lvp_icd.x86_64.json
export PATH=$LANTERN_TOOLCHAIN/bin:$PATH
[[ -e $LANTERN_TOOLCHAIN/lib/libenet.so ]] || lantern_install_library enet 1.3 libenet.so.7 || exit
[[ -e $LANTERN_TOOLCHAIN/lib/libDetourCrowd.so ]] ||
    lantern_install_library recastnavigation 1 lib{Recast,Detour,DetourCrowd}.so.1 || exit
[[ -e $LANTERN_TOOLCHAIN/lib/libgumbo.so ]] ||
    lantern_install_library litehtml 0.6 liblitehtml.so.0 libgumbo.so.1 || exit
