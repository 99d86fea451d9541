// Part of deskovky.hpp: watching and stopping long calls.

#ifndef DESKOVKY_CANCEL_HPP
#define DESKOVKY_CANCEL_HPP

#include "boundary.hpp"

#include <cstdint>
#include <exception>
#include <functional>
#include <memory>

DESKOVKY_BEGIN_NAMESPACE

/// Stops a long call from another thread. Copies share one flag, which stays set.
class CancelToken {
public:
    CancelToken()
        : handle_(detail::get<dsk_cancel_token *>(dsk_cancel_token_new), dsk_cancel_token_free) {}

    void cancel() const { detail::call(dsk_cancel_token_cancel, raw()); }
    bool is_cancelled() const { return detail::get<bool>(dsk_cancel_token_is_cancelled, raw()); }
    const dsk_cancel_token *raw() const noexcept { return handle_.get(); }

private:
    std::shared_ptr<dsk_cancel_token> handle_;
};

/// Is told the work done and the work in all. If it throws, the call's `cancel` is set, and the
/// call throws the same.
using Progress = std::function<void(std::uint64_t, std::uint64_t)>;

namespace detail {

/// Carries a `Progress` into a call, and what it throws back out.
class Watch {
public:
    Watch(const Progress &progress, const CancelToken &cancel)
        : progress_(progress), cancel_(cancel) {}

    static void report(void *context, std::uint64_t done, std::uint64_t total) noexcept {
        Watch &watch = *static_cast<Watch *>(context);
        if (watch.progress_ && !watch.thrown_) {
            watch.thrown_ = shielded([&] { watch.progress_(done, total); });
        }
        if (watch.thrown_) {
            dsk_cancel_token_cancel(watch.cancel_.raw());
        }
    }

    /// Like `detail::get`, for a function whose options name this watch.
    template <class Output, class Function, class... Arguments>
    Output get(Function function, Arguments... arguments) {
        return detail::get<Output>([&](Output *output) {
            const dsk_status status = function(arguments..., output);
            if (thrown_) {
                discard(*output);
                std::rethrow_exception(thrown_);
            }
            return status;
        });
    }

private:
    static void discard(dsk_tables *made) { dsk_tables_free(made); }
    static void discard(dsk_record *made) { dsk_record_free(made); }
    static void discard(dsk_puzzle_list *made) { dsk_puzzle_list_free(made); }
    template <class Plain>
    static void discard(const Plain &) {}

    const Progress &progress_;
    const CancelToken &cancel_;
    std::exception_ptr thrown_;
};

} // namespace detail

DESKOVKY_END_NAMESPACE

#endif
