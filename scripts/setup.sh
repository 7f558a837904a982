# Sourced by the other scripts. `setup [EXTRAS]` makes .venv, and installs only when it must,
# so that a second start needs no internet.
root=$(CDPATH= cd -- "$(dirname -- "$0")/.." && pwd)
venv=${TABLESIDE_VENV:-$root/.venv}

setup() {
  if [ ! -x "$venv/bin/pip" ]; then
    found=
    for python in ${PYTHON:-} python3 python3.14 python3.13 python3.12 python3.11 python; do
      if "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
        found=$python
        break
      fi
    done
    [ -n "$found" ] || { echo "Tableside needs Python 3.11 or newer." >&2; exit 1; }
    "$found" -m venv "$venv" || { echo "Python's venv module is missing (Debian: python3-venv)." >&2; exit 1; }
  fi
  stamp=$venv/installed${1:-}
  if ! cmp -s "$root/pyproject.toml" "$stamp"; then
    echo "Installing into $venv. This needs the internet, once." >&2
    "$venv/bin/python" -m pip install --quiet --editable "$root${1:+[$1]}"
    cp "$root/pyproject.toml" "$stamp"
  fi
}
