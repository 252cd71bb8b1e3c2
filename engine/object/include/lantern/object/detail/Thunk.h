#pragma once

#include <concepts>
#include <cstddef>
#include <utility>

namespace lantern::detail
{
template <class Signature>
class Thunk;

/// A function in a reflection table. The Reflector's are plain; those of a type that is made at run time have a
/// context.
template <class Return, class... Args>
class Thunk<Return(Args...)>
{
public:
    using Plain = Return (*)(Args...);

    constexpr Thunk() = default;
    constexpr Thunk(std::nullptr_t) {}
    constexpr Thunk(Plain function) : plain_(function) {}
    template <std::convertible_to<Plain> Lambda>
        requires std::is_class_v<Lambda>
    constexpr Thunk(Lambda function) : plain_(function)
    {
    }
    /// The lambda captures nothing, and gets `context` before the arguments. That must outlive the thunk.
    template <class Context, class Lambda>
    Thunk(const Context& context, Lambda)
        : bound_([](const void* erased, Args... arguments) -> Return {
              return Lambda()(*static_cast<const Context*>(erased), std::forward<Args>(arguments)...);
          }),
          context_(&context)
    {
    }

    Return operator()(Args... arguments) const
    {
        if (context_) [[unlikely]]
            return bound_(context_, std::forward<Args>(arguments)...);
        return plain_(std::forward<Args>(arguments)...);
    }
    constexpr explicit operator bool() const { return context_ || plain_; }

private:
    union {
        Plain plain_ = nullptr;
        Return (*bound_)(const void*, Args...);
    };
    const void* context_ = nullptr;
};
}
