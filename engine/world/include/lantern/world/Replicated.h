#pragma once

#include <lantern/core/Format.h>
#include <lantern/object/Object.h>

#include <cstddef>

namespace lantern
{
namespace detail
{
/// Leads from a Replicated<T> back to its object. It is filled in when the object joins a world.
struct ChangeTag
{
    std::uint32_t offset : 23 = 0;
    std::uint32_t isMarked : 1 = 0;
    std::uint32_t index : 8 = 0;
};

WORLD_API void MarkChanged(ChangeTag& tag);
/// Sends a remote call wherever it goes. True if it also runs here.
WORLD_API bool RouteCall(Object& object, const Function& function, const void* const* arguments);
}

/// A property of an actor or component that the server sends to its clients. Every way to change it marks it, so an
/// unchanged one costs nothing. What a client writes to it is undone at the end of the stage.
template <class T>
class Replicated
{
public:
    using Value = T;

    Replicated() = default;
    Replicated(T value) : value_(std::move(value)) {}
    template <class From>
        requires(std::convertible_to<From, T> && !std::is_arithmetic_v<T> &&
                 !std::same_as<std::remove_cvref_t<From>, Replicated>)
    Replicated(From&& value) : value_(std::forward<From>(value))
    {
    }
    Replicated(const Replicated& other) : value_(other.value_) {}
    // NOLINTNEXTLINE(bugprone-unhandled-self-assignment): Set takes a copy
    Replicated& operator=(const Replicated& other)
    {
        Set(other.value_);
        return *this;
    }

    [[nodiscard]] const T& Get() const { return value_; }
    operator const T&() const { return value_; }
    /// Reaches the members of a struct or container, or the target of a Handle.
    decltype(auto) operator->() const
    {
        if constexpr (requires { value_.operator->(); })
            return (value_);
        else
            return &value_;
    }

    void Set(T value)
    {
        if constexpr (std::is_scalar_v<T>)
            if (value_ == value)
                return;
        Edit() = std::move(value);
    }
    /// For a change in place. Do not keep the reference: only this call marks it.
    [[nodiscard]] T& Edit()
    {
        if (tag_.offset != 0 && !tag_.isMarked)
            detail::MarkChanged(tag_);
        return value_;
    }
    template <class Other>
        requires(!std::is_scalar_v<T>)
    [[nodiscard]] bool operator==(const Other& other) const
    {
        return value_ == other;
    }
    [[nodiscard]] bool operator==(const Replicated& other) const
        requires(!std::is_scalar_v<T>)
    {
        return value_ == other.value_;
    }
    explicit operator bool() const
        requires(!std::is_scalar_v<T>)
    {
        return static_cast<bool>(value_);
    }
    Replicated& operator+=(const T& amount) { return *this = static_cast<T>(value_ + amount); }
    Replicated& operator-=(const T& amount) { return *this = static_cast<T>(value_ - amount); }
    Replicated& operator*=(const T& factor) { return *this = static_cast<T>(value_ * factor); }
    Replicated& operator|=(const T& bits) { return *this = static_cast<T>(value_ | bits); }
    Replicated& operator&=(const T& bits) { return *this = static_cast<T>(value_ & bits); }
    Replicated& operator++() { return *this += 1; }
    Replicated& operator--() { return *this -= 1; }

    // For the engine only.

    [[nodiscard]] static constexpr std::size_t GetTagOffset()
    {
        return (sizeof(T) + alignof(detail::ChangeTag) - 1) / alignof(detail::ChangeTag) * alignof(detail::ChangeTag);
    }

private:
    T value_{}; ///< First, so that reflection finds it at the property's own place.
    detail::ChangeTag tag_;
};
}

template <class T>
struct fmt::formatter<lantern::Replicated<T>>
{
    // NOLINTBEGIN(readability-identifier-naming): the library's names
    constexpr auto parse(parse_context<char>& context) { return context.begin(); }
    auto format(const lantern::Replicated<T>& property, format_context& context) const
    {
        return fmt::format_to(context.out(), "{}", property.Get());
    }
    // NOLINTEND(readability-identifier-naming)
};
