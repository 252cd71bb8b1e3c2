#pragma once

#include <memory>
#include <type_traits>
#include <utility>

namespace lantern
{
template <class Signature>
class FunctionRef;

/// A callable parameter that neither copies nor allocates. It must not outlive the call that it was passed to.
template <class Return, class... Args>
class FunctionRef<Return(Args...)>
{
public:
    template <class Callable>
        requires(!std::is_same_v<std::remove_cvref_t<Callable>, FunctionRef> &&
                 std::is_invocable_r_v<Return, Callable&, Args...>)
    FunctionRef(Callable&& callable)
        : callable_(const_cast<void*>(static_cast<const void*>(std::addressof(callable)))),
          call_([](void* erased, Args... arguments) -> Return {
              return (*static_cast<std::remove_reference_t<Callable>*>(erased))(std::forward<Args>(arguments)...);
          })
    {
    }

    Return operator()(Args... arguments) const { return call_(callable_, std::forward<Args>(arguments)...); }

private:
    void* callable_;
    Return (*call_)(void*, Args...);
};
}
