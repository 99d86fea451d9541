// Part of deskovky.hpp: errors, and how they reach the caller with and without exceptions.

#ifndef DESKOVKY_ERRORS_HPP
#define DESKOVKY_ERRORS_HPP

#include "codes.hpp"

#include <cstddef>
#include <map>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <type_traits>
#include <utility>

DESKOVKY_BEGIN_NAMESPACE

namespace detail {
template <class Thrown>
void fail_translated(Thrown error);
}

/// Any error of this library. `what()` is a sentence that a player can read.
class Error : public std::runtime_error {
public:
    Error(dsk_status status, const std::string &message, Refusal reason = {}, Subject subject = {},
          std::size_t line = 0, std::size_t column = 0)
        : std::runtime_error(message), status_(status), reason_(reason), subject_(subject),
          line_(line), column_(column) {}

    dsk_status status() const noexcept { return status_; }
    /// The rule that an illegal move broke, in play or in a record. Otherwise 0.
    Refusal reason() const noexcept { return reason_; }
    /// The sort of text that could not be read, and the place in it, from 1. Otherwise 0.
    Subject subject() const noexcept { return subject_; }
    std::size_t line() const noexcept { return line_; }
    std::size_t column() const noexcept { return column_; }

    /// The message in the language with this tag, if it has a translation.
    std::string translated(const std::string &language) const {
        const bool has = translations_ && translations_->count(language);
        return has ? translations_->at(language) : what();
    }

private:
    template <class Thrown>
    friend void detail::fail_translated(Thrown error);

    /// Shared, since copying an exception must not throw.
    std::shared_ptr<const std::map<std::string, std::string>> translations_;
    dsk_status status_;
    Refusal reason_;
    Subject subject_;
    std::size_t line_, column_;
};

/// A rule forbids the move.
class IllegalMoveError : public Error {
public:
    IllegalMoveError(const std::string &message, Refusal reason)
        : Error(DSK_ERROR_ILLEGAL_MOVE, message, reason) {}
};

/// Text could not be read.
class ParseError : public Error {
public:
    ParseError(const std::string &message, Refusal reason, Subject subject, std::size_t line,
               std::size_t column)
        : Error(DSK_ERROR_PARSE, message, reason, subject, line, column) {}
};

/// What `attempt` gives: a value if this is true, and an error if not.
template <class Value>
class [[nodiscard]] Result {
public:
    explicit Result(Value value) : value_(std::move(value)) {}
    explicit Result(const Error &error) : error_(error) {}

    explicit operator bool() const noexcept { return !error_; }
    Value &operator*() & { return value_.value(); }
    const Value &operator*() const & { return value_.value(); }
    Value operator*() && { return std::move(value_).value(); }
    Value *operator->() { return &value_.value(); }
    const Value *operator->() const { return &value_.value(); }
    const Error &error() const { return error_.value(); }

private:
    std::optional<Value> value_;
    std::optional<Error> error_;
};

template <>
class [[nodiscard]] Result<void> {
public:
    Result() = default;
    explicit Result(const Error &error) : error_(error) {}

    explicit operator bool() const noexcept { return !error_; }
    const Error &error() const { return error_.value(); }

private:
    std::optional<Error> error_;
};

namespace detail {

#ifdef DESKOVKY_NO_EXCEPTIONS

/// While it lives, it takes its thread's first error.
struct Catcher {
    static inline thread_local Catcher *innermost = nullptr;
    Catcher *const outer = std::exchange(innermost, this);
    std::optional<Error> error;

    Catcher() = default;
    Catcher(const Catcher &) = delete;
    Catcher &operator=(const Catcher &) = delete;
    ~Catcher() { innermost = outer; }
};

/// Whether an exception would by now have left the innermost `attempt`.
inline bool has_failed() { return Catcher::innermost && Catcher::innermost->error; }

inline void fail(const Error &error) {
    if (Catcher::innermost && !has_failed()) {
        Catcher::innermost->error = error;
    }
}

template <class Outcome, class Call>
Outcome catching(Call call) {
    Catcher catcher;
    Outcome outcome = call();
    if (catcher.error) {
        return Outcome(*catcher.error);
    }
    return outcome;
}

#else

inline bool has_failed() { return false; }

template <class Thrown>
void fail(const Thrown &error) {
    throw error;
}

template <class Outcome, class Call>
Outcome catching(Call call) {
    try {
        return call();
    } catch (const Error &error) {
        return Outcome(error);
    }
}

#endif

} // namespace detail

/// Runs `call`, and gives its value or this library's first error in it, with or without
/// exceptions.
///
///     if (auto played = deskovky::attempt([&] { game.play(text); }); !played)
///         show(played.error().what());
///
/// Without exceptions, `call` runs to its end, but after the error every call into this library
/// does nothing and gives an empty value. So keep loops outside, and return a value from `call`
/// instead of assigning it there.
template <class Call>
auto attempt(Call &&call) {
    using Outcome = Result<std::decay_t<decltype(call())>>;
    return detail::catching<Outcome>([&] {
        if constexpr (std::is_void_v<decltype(call())>) {
            call();
            return Outcome();
        } else {
            return Outcome(call());
        }
    });
}

DESKOVKY_END_NAMESPACE

#endif
