// Part of deskovky.hpp: whether it is compiled with exceptions.

#ifndef DESKOVKY_CONFIG_HPP
#define DESKOVKY_CONFIG_HPP

#include "../deskovky.h"

#if !defined(DESKOVKY_NO_EXCEPTIONS) && !defined(__cpp_exceptions) && !defined(_CPPUNWIND)
#define DESKOVKY_NO_EXCEPTIONS
#endif

// One program may hold files of both sorts, and the linker must not take one's inline functions for
// the other's.
// clang-format off
#ifdef DESKOVKY_NO_EXCEPTIONS
#define DESKOVKY_BEGIN_NAMESPACE namespace deskovky { inline namespace no_exceptions {
#define DESKOVKY_END_NAMESPACE } }
#else
#define DESKOVKY_BEGIN_NAMESPACE namespace deskovky {
#define DESKOVKY_END_NAMESPACE }
#endif
// clang-format on

#endif
