#!/usr/bin/env bash
# The C program against playbench.dll under Wine, and against the source drop under an engine's careless settings.
# Needs: wine wine64 g++-aarch64-linux-gnu qemu-user
set -euo pipefail
source tests/verify/common.bash

./dev engines
engines=build/engines
play=resources/integrations/c/play.c

x86_64-w64-mingw32-gcc-posix -I "$engines/windows" "$play" "$engines/windows/playbench.dll" -o "$work/play.exe"
cp "$engines/windows/playbench.dll" "$work"
expect_play env WINEPREFIX="$PWD/build/windows/wine" WINEDEBUG=-all wine "$work/play.exe"

# The cross compiler cannot see this machine's libraries, and fuses multiplies and adds by default.
cross=(-O2 -Wno-psabi -I "$engines/source")
aarch64-linux-gnu-g++ "${cross[@]}" -std=gnu++20 -ffp-contract=fast -fno-exceptions -fno-rtti -I "$engines/source/private" \
    -c "$engines/source/playbench.cpp" -o "$work/playbench.o"
aarch64-linux-gnu-gcc "${cross[@]}" -static "$play" "$work/playbench.o" -lstdc++ -lm -o "$work/play"
expect_play qemu-aarch64 "$work/play"
