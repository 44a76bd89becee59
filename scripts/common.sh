# What the scripts share: the one list of Debian and Ubuntu packages, and the build. Source it.
# shellcheck shell=bash

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

packages_for() {
    case $1 in
    build) echo g++ cmake ninja-build qt6-base-dev qt6-tools-dev qt6-l10n-tools qt6-svg-dev qt6-pdf-dev libopencv-imgproc-dev libyaml-cpp-dev libarchive-dev libgif-dev zlib1g-dev libzstd-dev qt6-image-formats-plugins ;;
    window) echo qt6-wayland qt6-translations-l10n fonts-dejavu-core ;;
    bench) echo libboost-graph-dev ;;
    test) echo qt6-base-private-dev ;;
    fonts) echo fonts-noto-core ;;
    lint) echo clang clang-format clang-tidy shellcheck ;;
    package) echo dpkg-dev file lintian appstream desktop-file-utils groff-base xvfb xdotool ;;
    mingw) echo g++-mingw-w64-x86-64-posix ;;
    windows) echo libz-mingw-w64-dev dpkg-dev make nsis zip ;;
    wine) echo wine wine64 xvfb xauth ;;
    screenshots) echo xvfb xdotool imagemagick fonts-dejavu-core ;;
    *) die "No packages are listed for \"$1\"." ;;
    esac
}

say() {
    echo "$*" >&2
}

die() {
    say "$*"
    exit 2
}

has() {
    command -v "$1" >/dev/null
}

# require_recent_qt: stops where the distribution's Qt, installed or on offer, is too old to build with.
require_recent_qt() {
    local least=6.4 offered
    [[ -z ${CMAKE_PREFIX_PATH:-}${Qt6_DIR:-} ]] || return 0
    offered=$(LC_ALL=C apt-cache policy qt6-base-dev 2>/dev/null | sed -n 's/^ *Candidate: \([0-9][0-9.]*\).*/\1/p')
    [[ -n $offered ]] && dpkg --compare-versions "$offered" lt "$least" || return 0
    say "This system's Qt $offered is too old: Gridwright needs Qt $least or later, as in Debian 12 and Ubuntu 24.04."
    die "Upgrade the system, or install a newer Qt and name its folder in CMAKE_PREFIX_PATH."
}

# install_packages PURPOSE...: installs what is missing of those lists. Without apt it leaves that to build().
install_packages() {
    has apt-get && has dpkg-query || return 0
    local purpose listed package missing=() apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq)
    for purpose in "$@"; do
        listed=$(packages_for "$purpose")
        for package in $listed; do
            [[ $(dpkg-query -W -f '${db:Status-Status} ' "$package" 2>/dev/null) =~ (^| )installed ]] ||
                missing+=("$package")
        done
    done
    ((${#missing[@]})) || return 0

    say "These packages are missing: ${missing[*]}"
    local by_hand="As root, run: apt-get update && apt-get install ${missing[*]}"
    if ((EUID != 0)); then
        has sudo || die "$by_hand"
        say "sudo may ask for your password."
        apt=(sudo "${apt[@]}")
    fi
    say "Installing them..."
    # One unreachable source fails the update, though the others may have all that is needed.
    "${apt[@]}" update >&2 || say "Some package lists could not be updated."
    require_recent_qt
    "${apt[@]}" -y -o DPkg::Lock::Timeout=120 -o Dpkg::Use-Pty=0 install --no-install-recommends "${missing[@]}" \
        </dev/null >/dev/null || die "That failed. $by_hand"
}

# build PRESET [TARGET...]: configures and builds in build/PRESET. All that it prints goes to standard error.
build() {
    local preset=$1
    shift
    if ! has cmake || ! has ninja || ! cmake -S "$root" --preset "$preset" --log-level=WARNING >/dev/null; then
        require_recent_qt
        say "Gridwright needs a C++20 compiler, CMake 3.22 or later, Ninja, OpenCV, yaml-cpp, libarchive, giflib, zlib, zstd, and Qt 6.4"
        die "or later with its Base and Tools (Linguist) modules. On Debian these are the packages $(packages_for build)."
    fi
    cmake --build "$root/build/$preset" --target "${@:-all}" >&2
}

# build_with_benchmarks [TARGET...]: the release build, with the benchmarks and the libraries that they race against.
build_with_benchmarks() {
    install_packages build bench
    cmake -S "$root" --preset release --log-level=WARNING -DGRIDWRIGHT_BENCHMARKS=ON >/dev/null
    build release "$@"
}

# run_tests PRESET [CTEST_ARGUMENT...]
run_tests() {
    (cd "$root" && ctest --parallel "$(cores)" --preset "$@")
}

cores() {
    nproc 2>/dev/null || getconf _NPROCESSORS_ONLN
}
