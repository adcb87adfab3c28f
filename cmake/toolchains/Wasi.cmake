# A toolchain for WebAssembly from Debian's Clang and WASI packages.
set(CMAKE_SYSTEM_NAME WASI)
set(CMAKE_SYSTEM_PROCESSOR wasm32)
set(CMAKE_SYSROOT /usr)
set(CMAKE_C_COMPILER clang-22)
set(CMAKE_CXX_COMPILER clang++-22)
set(CMAKE_C_COMPILER_TARGET wasm32-wasi)
set(CMAKE_CXX_COMPILER_TARGET wasm32-wasi)
string(JOIN " " CMAKE_CXX_FLAGS_INIT
    # Clang prefers the name wasm32-wasip1, but Debian's libraries lie under the old one.
    -Wno-deprecated
    -isystem /usr/include/wasm32-wasi/c++/v1 -msimd128 -mbulk-memory -mnontrapping-fptoint
    -fno-exceptions -fno-rtti -fno-threadsafe-statics -fno-c++-static-destructors
    # These keep fmt from linking std::locale, printf and number types that the runtime never writes.
    -DFMT_STATIC_THOUSANDS_SEPARATOR=44 -DFMT_USE_LONG_DOUBLE=0 -DFMT_USE_INT128=0 -DFMT_USE_FLOAT128=0)
set(CMAKE_EXE_LINKER_FLAGS_INIT "-Wl,-z,stack-size=1048576")
set(CMAKE_EXECUTABLE_SUFFIX_CXX .wasm)
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
set(CMAKE_CROSSCOMPILING_EMULATOR node --disable-warning=ExperimentalWarning ${CMAKE_CURRENT_LIST_DIR}/run_wasi.mjs)

include(${CMAKE_CURRENT_LIST_DIR}/HostHeaders.cmake)
