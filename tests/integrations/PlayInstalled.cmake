# Installs the runtime, moves it, builds the installed C program against it, and plays a document of each lab.
cmake_minimum_required(VERSION 4.4)

function(run)
    execute_process(COMMAND ${ARGN} OUTPUT_VARIABLE output COMMAND_ERROR_IS_FATAL ANY)
    set(output "${output}" PARENT_SCOPE)
endfunction()

function(expect_play document ending)
    run(${CLI} run ${EXAMPLES}/${document})
    string(JSON hash GET "${output}" hash)
    run(${WORK}/build/play ${EXAMPLES}/${document})
    if(NOT output MATCHES "^hash ${hash}\n${ending}")
        message(SEND_ERROR "${document}: expected ${hash} and '${ending}', not:\n${output}")
    endif()
endfunction()

file(REMOVE_RECURSE ${WORK})
run(${CMAKE_COMMAND} --install ${BUILD} --component runtime --prefix ${WORK}/first)
file(RENAME ${WORK}/first ${WORK}/moved)
run(${CMAKE_COMMAND} -S ${WORK}/moved/share/playbench/integrations/c -B ${WORK}/build -G ${GENERATOR}
    -DCMAKE_PREFIX_PATH=${WORK}/moved -DCMAKE_COMPILE_WARNING_AS_ERROR=ON "-DCMAKE_C_FLAGS=-std=c99 -Wall -Wextra -Wpedantic")
run(${CMAKE_COMMAND} --build ${WORK}/build)

expect_play(track/5-event-horizon.track.json "combo 100\n")
expect_play(splat/1-over-the-edge.splat.json "team 1 underfoot, [1-9]")
expect_play(cqb/1-shooter-inside.cqb.json "the point is at [0-9]+, [0-9]+ after [1-9]")
