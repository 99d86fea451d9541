// Names the Rust target that matches this compiler and its flags, or says nothing.

#include <limits.h> // It tells glibc from musl.

#if defined(__x86_64__) || defined(_M_X64)
#define ARCH "x86_64"
#elif defined(__i386__) || defined(_M_IX86)
#define ARCH "i686"
#elif defined(__aarch64__) || defined(_M_ARM64)
#define ARCH "aarch64"
#elif defined(__arm__) && __ARM_ARCH >= 7
#define ARCH "armv7"
#elif defined(__arm__)
#define ARCH "arm"
#elif defined(__riscv) && __riscv_xlen == 64 && defined(__ANDROID__)
#define ARCH "riscv64"
#elif defined(__riscv) && __riscv_xlen == 64
#define ARCH "riscv64gc"
#elif defined(__wasm32__)
#define ARCH "wasm32"
#endif

#if defined(__ARM_PCS_VFP) && defined(__arm__)
#define ABI "eabihf"
#elif defined(__arm__)
#define ABI "eabi"
#else
#define ABI ""
#endif

#if defined(__EMSCRIPTEN__)
#define SYSTEM "unknown-emscripten"
#elif defined(__ANDROID__)
#define SYSTEM "linux-android" ABI
#elif defined(__linux__) && defined(__GLIBC__)
#define SYSTEM "unknown-linux-gnu" ABI
#elif defined(__linux__)
#define SYSTEM "unknown-linux-musl" ABI
#elif defined(_MSC_VER)
#define SYSTEM "pc-windows-msvc"
#elif defined(__MINGW32__) && defined(__aarch64__)
#define SYSTEM "pc-windows-gnullvm"
#elif defined(__MINGW32__)
#define SYSTEM "pc-windows-gnu"
#elif defined(__ENVIRONMENT_MAC_OS_X_VERSION_MIN_REQUIRED__)
#define SYSTEM "apple-darwin"
#elif defined(__ENVIRONMENT_IPHONE_OS_VERSION_MIN_REQUIRED__)
#ifdef __APPLE_EMBEDDED_SIMULATOR__
#define SYSTEM "apple-ios-sim"
#else
#define SYSTEM "apple-ios"
#endif
#elif defined(__FreeBSD__)
#define SYSTEM "unknown-freebsd"
#endif

#if defined(ARCH) && defined(SYSTEM)
#pragma message("rust-target: " ARCH "-" SYSTEM)
#endif

typedef int a_file_must_declare_something;
