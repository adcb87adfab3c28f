# Linux on arm64 from Debian's cross compiler. Its programs run under QEMU.
set(CMAKE_SYSTEM_NAME Linux)
set(CMAKE_SYSTEM_PROCESSOR aarch64)
set(CMAKE_C_COMPILER aarch64-linux-gnu-gcc)
set(CMAKE_CXX_COMPILER aarch64-linux-gnu-g++)
# This is GCC 12, which notes an ABI change in GCC 10, and warns wrongly about joining strings (GCC bug 105329).
set(CMAKE_CXX_FLAGS_INIT "-Wno-psabi -Wno-restrict")
set(CMAKE_EXE_LINKER_FLAGS_INIT -static)
set(CMAKE_CROSSCOMPILING_EMULATOR qemu-aarch64)

include(${CMAKE_CURRENT_LIST_DIR}/HostHeaders.cmake)
