// Part of deskovky.hpp: the conventions of the C boundary. Nothing in here is for users.
//
// A method that reaches C only through `call`, `get`, `list` and `text` works with and without
// exceptions. Without them a failure gives zeros, so read a C string in an output with `wrap`.

#ifndef DESKOVKY_BOUNDARY_HPP
#define DESKOVKY_BOUNDARY_HPP

#include "errors.hpp"

#include <cstddef>
#include <exception>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

DESKOVKY_BEGIN_NAMESPACE

namespace detail {

/// Fails with an error that was made from the thread's last one, and gives it the translations.
template <class Thrown>
void fail_translated(Thrown error) {
    std::size_t count = 0;
    dsk_languages(nullptr, 0, &count);
    std::vector<const char *> tags(count);
    dsk_languages(tags.data(), count, &count);
    auto translations = std::make_shared<std::map<std::string, std::string>>();
    for (const char *tag : tags) {
        translations->emplace(tag, dsk_last_error_translated(tag));
    }
    error.translations_ = translations;
    fail(error);
}

/// Reports the thread's last error, unless the status is `DSK_OK`.
inline bool succeeded(dsk_status status) {
    if (status == DSK_ERROR_ILLEGAL_MOVE) {
        fail_translated(IllegalMoveError(dsk_last_error(), {dsk_last_error_reason()}));
    } else if (status == DSK_ERROR_PARSE) {
        fail_translated(ParseError(dsk_last_error(), {dsk_last_error_reason()},
                                   {dsk_last_error_subject()}, dsk_last_error_line(),
                                   dsk_last_error_column()));
    } else if (status != DSK_OK) {
        fail_translated(Error(status, dsk_last_error()));
    }
    return status == DSK_OK;
}

/// Calls a function, and tells whether it succeeded.
template <class Function, class... Arguments>
bool call(Function function, Arguments... arguments) {
    return !has_failed() && succeeded(function(arguments...));
}

/// Calls a function that has one output.
template <class Output, class Function, class... Arguments>
Output get(Function function, Arguments... arguments) {
    Output output{};
    call(function, arguments..., &output);
    return output;
}

/// Calls a function that fills a buffer. The first try spares a short list a second call.
template <class Item, class Function, class... Arguments>
std::vector<Item> list(Function function, Arguments... arguments) {
    if (has_failed()) {
        return {};
    }
    Item first_try[8192 / sizeof(Item)];
    std::size_t count = 0;
    const dsk_status status = function(arguments..., first_try, 8192 / sizeof(Item), &count);
    if (status != DSK_ERROR_SHORT_BUFFER) {
        return std::vector<Item>(first_try, first_try + (succeeded(status) ? count : 0));
    }
    std::vector<Item> items(count);
    items.resize(call(function, arguments..., items.data(), items.size(), &count) ? count : 0);
    return items;
}

inline std::string wrap(const char *raw) { return raw ? raw : ""; }

template <class Function, class... Arguments>
std::string text(Function function, Arguments... arguments) {
    const std::vector<char> bytes = list<char>(function, arguments...);
    return bytes.empty() ? "" : bytes.data();
}

/// Runs the user's code inside a callback, as no exception may cross the library. Returns what it
/// threw, if anything.
template <class Call>
std::exception_ptr shielded(Call user_code) noexcept {
#if defined(__cpp_exceptions) || defined(_CPPUNWIND)
    try {
        user_code();
    } catch (...) {
        return std::current_exception();
    }
#else
    user_code();
#endif
    return nullptr;
}

/// Text for C: it ends in a NUL, or is null if absent.
class Text {
public:
    explicit Text(std::optional<std::string_view> text) : text_(text) {
        if (text && text->find('\0') != text->npos) {
            fail(Error(DSK_ERROR_INVALID_ARGUMENT, "text must not contain a NUL"));
            // C would read only the start. This is not UTF-8, so it refuses the whole.
            text_ = "\xFF";
        }
    }

    const char *get() const noexcept { return text_ ? text_->c_str() : nullptr; }

private:
    std::optional<std::string> text_;
};

/// A list of texts for C.
class Texts {
public:
    explicit Texts(const std::vector<std::string> &texts) : texts_(texts.begin(), texts.end()) {
        for (const Text &text : texts_) {
            pointers_.push_back(text.get());
        }
    }
    Texts(const Texts &) = delete;
    Texts &operator=(const Texts &) = delete;

    const char *const *data() const noexcept { return pointers_.data(); }
    std::size_t size() const noexcept { return pointers_.size(); }

private:
    std::vector<Text> texts_;
    std::vector<const char *> pointers_;
};

template <class Handle, void (*Free)(Handle *)>
struct Freeing {
    void operator()(Handle *handle) const noexcept { Free(handle); }
};

template <class Handle, void (*Free)(Handle *)>
using Owned = std::unique_ptr<Handle, Freeing<Handle, Free>>;

/// An owned handle whose copies are independent.
template <class Handle, void (*Free)(Handle *), dsk_status (*Copy)(const Handle *, Handle **)>
struct Value : Owned<Handle, Free> {
    explicit Value(Handle *handle = nullptr) noexcept : Owned<Handle, Free>(handle) {}
    Value(const Value &other) : Value(detail::get<Handle *>(Copy, other.get())) {}
    Value(Value &&) noexcept = default;
    Value &operator=(const Value &other) { return *this = Value(other); }
    Value &operator=(Value &&) noexcept = default;
};

} // namespace detail

DESKOVKY_END_NAMESPACE

#endif
