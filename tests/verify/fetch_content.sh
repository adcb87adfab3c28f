#!/usr/bin/env bash
# A game takes the committed runtime by FetchContent, with Qt out of reach.
# Needs: git
set -euo pipefail
source tests/verify/common.bash

cat >"$work/CMakeLists.txt" <<CMAKE
cmake_minimum_required(VERSION 4.4)
project(Game LANGUAGES C CXX)
include(FetchContent)
FetchContent_Declare(Playbench GIT_REPOSITORY file://$PWD GIT_TAG $(git rev-parse HEAD))
FetchContent_MakeAvailable(Playbench)
add_executable(play \${playbench_SOURCE_DIR}/resources/integrations/c/play.c)
target_link_libraries(play PRIVATE Playbench::static)
CMAKE
cmake -S "$work" -B "$work/build" -G Ninja --log-level=WARNING --no-warn-unused-cli \
    -DCMAKE_DISABLE_FIND_PACKAGE_Qt6=ON -DCMAKE_UNITY_BUILD=ON -DCMAKE_UNITY_BUILD_BATCH_SIZE=0
cmake --build "$work/build" --parallel "$PLAYBENCH_JOBS"
expect_play "$work/build/play"
