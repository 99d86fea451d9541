// What the C++ tests share. Each test is compiled twice, with and without exceptions.

#ifndef CHECK_HPP
#define CHECK_HPP

#include <deskovky.hpp>

#include "../c/check.h"

using namespace deskovky;
using namespace std::string_literals;

// The error of an expression that must fail.
#define ERROR_OF(...)                                                                              \
    [&] {                                                                                          \
        const auto attempted = attempt([&] { return __VA_ARGS__; });                               \
        CHECK(!attempted);                                                                         \
        return attempted.error();                                                                  \
    }()

#define FAILS_WITH(expected, ...) CHECK(ERROR_OF(__VA_ARGS__).status() == (expected))

#endif
