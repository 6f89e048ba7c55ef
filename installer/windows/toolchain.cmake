# Debian's MinGW-w64 for 64-bit Windows. The -posix compiler is the one with std::thread.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR AMD64)
set(CMAKE_C_COMPILER x86_64-w64-mingw32-gcc-posix)
set(CMAKE_CXX_COMPILER x86_64-w64-mingw32-g++-posix)
set(CMAKE_RC_COMPILER x86_64-w64-mingw32-windres)
# Windows aligns the stack to 16 bytes, yet GCC spills AVX registers to it as if to 32.
set(CMAKE_CXX_FLAGS_INIT -Wa,-muse-unaligned-vector-move)

# build-libraries installs here.
set(CMAKE_FIND_ROOT_PATH /cache/libraries /usr/x86_64-w64-mingw32)
set(CMAKE_FIND_ROOT_PATH_MODE_LIBRARY ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_INCLUDE ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_PACKAGE ONLY)

set(QT_HOST_PATH /usr CACHE PATH "")
file(GLOB host_packages /usr/lib/*-linux-gnu/cmake)
set(QT_HOST_PATH_CMAKE_DIR ${host_packages} CACHE PATH "")
set(CMAKE_PROJECT_bitqueens_INCLUDE ${CMAKE_CURRENT_LIST_DIR}/../cross/dependencies.cmake)
set(CMAKE_CROSSCOMPILING_EMULATOR ${CMAKE_CURRENT_LIST_DIR}/wine)
