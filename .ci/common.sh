# What every script here starts with. Each can be run by itself, as root on Debian.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

# With CI set, a test that lacks a program fails. Without ../shared, the tests that need it skip, and are listed.
export CI=true

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

step() { printf '\n== %s (%d s)\n' "$1" "$SECONDS"; }

skip() {
    echo "SKIPPED: $0: $1"
    exit 0
}

# Installs those Debian packages that are missing.
debian() {
    local states
    states=$(dpkg-query --show --showformat='${db:Status-Status}\n' "$@" 2>/dev/null || true)
    [ "$(grep -cx installed <<<"$states")" -lt $# ] || return 0
    apt-get update -qq &&
        DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@" >/dev/null
}

# A desktop to play on, and what SDL looks for on it.
desktop=(xvfb xdotool openbox x11-utils x11-xkb-utils x11-xserver-utils libxcursor1 libxi6 libxrandr2 libxss1)

set_up() {
    debian python3-venv
    python3 -c 'from tools.bootstrap import set_up; set_up(dev=True)'
}

# Unlike pip, uv can choose packages for another system, or their oldest versions.
uv() {
    [ -x .venv/bin/uv ] || .venv/bin/python -m pip install --quiet --disable-pip-version-check uv
    .venv/bin/uv --quiet "$@"
}
