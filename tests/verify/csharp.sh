#!/usr/bin/env bash
# The C# binding under Mono.
# Needs: mono-mcs mono-runtime
set -euo pipefail
source tests/verify/common.bash

mcs -warnaserror -langversion:7 -out:"$work/BindingTest.exe" resources/integrations/csharp/*.cs tests/integrations/BindingTest.cs
LD_LIBRARY_PATH=build/lib mono "$work/BindingTest.exe" core/capi/playbench.h "$work/layout.c" "$track" "$(hash_of "$track")"
gcc -fsyntax-only -include core/capi/playbench.h "$work/layout.c"
