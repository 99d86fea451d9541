// Part of deskovky.hpp: stopping long calls.

#ifndef DESKOVKY_CANCEL_HPP
#define DESKOVKY_CANCEL_HPP

#include "boundary.hpp"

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

DESKOVKY_END_NAMESPACE

#endif
