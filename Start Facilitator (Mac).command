#!/bin/sh
# Starts Facilitator with the first Python on the PATH that is new enough.
# Terminal gives it her login PATH, to which the installers of python.org and Homebrew add theirs.

here=$(dirname "$0")
IFS=:
for folder in $PATH; do
  for python in "$folder/python3" "$folder"/python3.[0-9][0-9]; do
    # Apple's own is too old, and running it offers to download Xcode's tools.
    [ "$python" = /usr/bin/python3 ] && [ "$(uname)" = Darwin ] && continue
    if "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' >/dev/null 2>&1; then
      exec "$python" "$here/run.py" "$@"
    fi
  done
done

echo "需要 Python 3.11 或更新的版本。請到下面的網址下載並安裝，再按兩下這個檔案。"
echo "Python 3.11 or later is needed. Install it from this address, then double-click this file again."
echo "https://www.python.org/downloads/"
exit 1
