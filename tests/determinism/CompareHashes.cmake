# Compares what PROGRAM prints with the PINNED file, line by line.
cmake_minimum_required(VERSION 3.25)
execute_process(COMMAND ${EMULATOR} ${PROGRAM} OUTPUT_VARIABLE output OUTPUT_STRIP_TRAILING_WHITESPACE
                COMMAND_ERROR_IS_FATAL ANY)
string(REPLACE "\n" ";" actual "${output}")
file(STRINGS ${PINNED} pinned)
foreach(line IN ZIP_LISTS pinned actual)
    if(NOT "${line_0}" STREQUAL "${line_1}")
        message(SEND_ERROR "  pinned: ${line_0}\n  actual: ${line_1}")
    endif()
endforeach()
