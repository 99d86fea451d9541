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
