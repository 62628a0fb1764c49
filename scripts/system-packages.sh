#!/bin/sh
# Installs the system packages that one job (video, script, test or bench) lacks, and says so first.
set -eu

apt="" brew="" dnf=""

# need CHECK APT BREW DNF: note the packages unless the check passes.
need() {
    if ! sh -c "$1" >/dev/null 2>&1; then
        apt="$apt $2" brew="$brew $3" dnf="$dnf $4"
    fi
}

case "$1" in
video)
    need "command -v cc" build-essential "" gcc
    need "pkg-config --exists pangocairo" "pkg-config libcairo2-dev libpango1.0-dev" \
        "pkg-config cairo pango" "pkgconf cairo-devel pango-devel"
    need "python3 -c 'import ensurepip'" python3-venv "" python3-pip
    need "test -f \"\$(python3 -c 'import sysconfig; print(sysconfig.get_path(\"include\"))')/Python.h\"" \
        python3-dev "" python3-devel
    ;;
script)
    need "command -v node && command -v npm" "nodejs npm" node "nodejs npm"
    ;;
test)
    need "command -v chromium || command -v chromium-browser" chromium chromium chromium
    need "command -v javac" default-jdk-headless openjdk java-latest-openjdk-devel
    need "command -v Xvfb" xvfb xorg-server xorg-x11-server-Xvfb
    need "command -v xdotool" xdotool xdotool xdotool
    need "command -v pdftoppm" poppler-utils poppler poppler-utils
    need "fc-list | grep -q NotoSansDevanagari" "fontconfig fonts-noto-core" \
        "fontconfig font-noto-sans-arabic font-noto-sans-hebrew font-noto-sans-devanagari" \
        "fontconfig google-noto-sans-arabic-fonts google-noto-sans-hebrew-fonts google-noto-sans-devanagari-fonts"
    need "python3 -c 'import tkinter'" python3-tk python-tk python3-tkinter
    need "! test -x /usr/bin/python3 || /usr/bin/python3 -c 'import ensurepip'" python3-venv "" python3-pip
    ;;
bench)
    need "command -v gifsicle" gifsicle gifsicle gifsicle
    ;;
esac

[ -n "$apt" ] || exit 0
sudo=""
[ "$(id -u)" = 0 ] || sudo=sudo

if command -v apt-get >/dev/null; then
    echo "Installing missing system packages with apt-get:$apt"
    $sudo apt-get update -qq
    $sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $apt
elif command -v dnf >/dev/null; then
    echo "Installing missing system packages with dnf:$dnf"
    $sudo dnf install -y $dnf
elif command -v brew >/dev/null; then
    echo "Installing missing system packages with Homebrew:$brew"
    brew install $brew
else
    echo "Install what your system calls these Debian packages, then try again:$apt" >&2
    exit 2
fi
