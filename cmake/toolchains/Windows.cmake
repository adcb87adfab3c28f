# 64-bit Windows from Debian's MinGW. Its programs run under Wine.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR AMD64)
set(CMAKE_C_COMPILER x86_64-w64-mingw32-gcc-posix)
set(CMAKE_CXX_COMPILER x86_64-w64-mingw32-g++-posix)
# This is GCC 12, which warns wrongly about joining strings (GCC bug 105329).
set(CMAKE_CXX_FLAGS_INIT -Wno-restrict)
set(CMAKE_EXE_LINKER_FLAGS_INIT -static)
set(CMAKE_CROSSCOMPILING_EMULATOR env WINEPREFIX=${CMAKE_BINARY_DIR}/wine WINEDEBUG=-all wine)

include(${CMAKE_CURRENT_LIST_DIR}/HostHeaders.cmake)
