# Sourced by run and check: `start MODULE ARGUMENT...` finds a Python and hands over to it.
start() {
    for python in "$root/.venv/bin/python" python3 python3.13 python3.12 python3.11 python3.14 python; do
        if "$python" -S -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
            PYTHONPATH=$root exec "$python" -P -m "$@"
        fi
    done
    cat >&2 <<'TEXT'
Watten-Turnier braucht Python 3.11 oder neuer. / Watten-Turnier needs Python 3.11 or newer.
  Debian, Ubuntu:  sudo apt-get install python3
  Fedora:          sudo dnf install python3
  macOS:           https://www.python.org/downloads/
TEXT
    exit 1
}
