# What the project's scripts share. It gives them $root, a temporary $work folder, and tools.
# shellcheck shell=bash
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
mkdir -p "${CARGO_TARGET_DIR:=$root/target}"
CARGO_TARGET_DIR=$(cd "$CARGO_TARGET_DIR" && pwd)
export CARGO_TARGET_DIR
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

step() { printf '\n== %s (%d s)\n' "$1" $SECONDS; }
fail() { echo "$1" >&2 && exit 1; }
# Shows a command's output only if it fails.
quietly() { "$@" >"$work/log" 2>&1 || { cat "$work/log" >&2 && fail "failed: $*"; }; }

# Installs a file of requirements into the project's own virtual environment, and enters that.
bring() {
    local venv=$CARGO_TARGET_DIR/venv
    [[ -x $venv/bin/pip ]] || python3 -m venv "$venv"
    "$venv/bin/pip" install --quiet --disable-pip-version-check --requirement "$root/$1"
    [[ ${VIRTUAL_ENV:-} == "$venv" ]] || export VIRTUAL_ENV=$venv PATH=$venv/bin:$PATH
}

bring_cmake() {
    bring tests/c/requirements.txt
    export CMAKE_GENERATOR=Ninja
}

# Stops with the Debian package to install, unless a program is on the path: need PROGRAM PACKAGE
need() { command -v "$1" >/dev/null || fail "$1 is missing. On Debian, it comes with $2."; }

# Prints the folder of a program from conda-forge, which it installs once: from_conda NAME VERSION
# Further arguments go to micromamba.
from_conda() {
    local prefix=${XDG_CACHE_HOME:-$HOME/.cache}/deskovky/$1-$2
    if [[ ! -f $prefix/complete ]]; then
        command -v micromamba >/dev/null || fail "$1 $2 comes from conda-forge, which needs micromamba."
        rm -rf "$prefix"
        micromamba create --quiet --yes --prefix "$prefix" --override-channels \
            --channel conda-forge "$1=$2" "${@:3}" >&2 || fail "$1 $2 could not be installed."
        touch "$prefix/complete"
    fi
    echo "$prefix/bin"
}

# Prints a folder with this release of Rust, its clippy and its rustfmt: rust_release 1.88
rust_release() {
    if [[ $(rustc --version) == "rustc $1."* ]] && cargo clippy -V >&2 && cargo fmt --version >&2; then
        dirname "$(command -v cargo)"
    elif command -v micromamba >/dev/null; then
        from_conda rust "$1" --no-deps "rust-std-$(rustc --print host-tuple)=$1"
    else
        rustup toolchain install "$1" --profile minimal --component clippy,rustfmt >&2 &&
            dirname "$(rustup which --toolchain "$1" cargo)"
    fi
}

check_notices() {
    "$root/.ci/notices" | cmp -s - "$root/LICENSE-CRATES" ||
        fail 'LICENSE-CRATES is stale. Run: .ci/notices >LICENSE-CRATES'
}
