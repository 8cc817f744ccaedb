# Sourced by run, check and build-installer: `start MODULE ARGUMENT...` finds a Python and hands over to it.
start() {
    # An unfinished environment is built anew, and not by its own Python, which may be why it failed.
    own=
    if [ -f "$root/.venv/installed.txt" ]; then own=$root/.venv/bin/python; fi
    for python in ${own:+"$own"} python3 python3.13 python3.12 python3.11 python3.14 python3.15 python; do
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
