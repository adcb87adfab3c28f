#!/usr/bin/env bash
# Works the window on an X server without GLX, and with no EGL driver to stand in for it.
# Needs: xvfb xauth
set -euo pipefail

report=$(QT_QPA_PLATFORM=xcb __EGL_VENDOR_LIBRARY_FILENAMES='' \
    xvfb-run --auto-servernum --server-args='-screen 0 1920x1080x24 -extension GLX' \
    build/tests/bin/test_splat_window no_opengl_test) || true
echo "$report"
grep --quiet ' 0 failed, 0 skipped' <<<"$report"
