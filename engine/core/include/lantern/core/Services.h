#pragma once

#include <cstddef>
#include <type_traits>
#include <typeinfo>
#include <vector>

namespace lantern
{
namespace detail
{
CORE_API std::size_t GetServiceIndex(const std::type_info& type);
[[noreturn]] CORE_API void FailMissingService(const std::type_info& type);
}

/// The parts of one engine or world, found by type. It owns none of them. A world's falls back to its engine's.
/// A service that is set as const is found as const.
class Services
{
public:
    explicit Services(const Services* parent = nullptr) : parent_(parent) {}

    /// Null withdraws the service.
    template <class T>
    void Set(T* service)
    {
        const std::size_t index = IndexOf<T>();
        if (index >= services_.size())
            services_.resize(index + 1);
        services_[index] = const_cast<std::remove_const_t<T>*>(service);
    }

    template <class T>
    [[nodiscard]] T* Find() const
    {
        const std::size_t index = IndexOf<T>();
        for (const Services* scope = this; scope; scope = scope->parent_)
            if (index < scope->services_.size() && scope->services_[index])
                return static_cast<T*>(scope->services_[index]);
        return nullptr;
    }

    /// For a service that must be there.
    template <class T>
    [[nodiscard]] T& Get() const
    {
        T* service = Find<T>();
        if (!service) [[unlikely]]
            detail::FailMissingService(typeid(T*));
        return *service;
    }

private:
    template <class T>
    static std::size_t IndexOf()
    {
        static const std::size_t Index = detail::GetServiceIndex(typeid(T*));
        return Index;
    }

    const Services* parent_;
    std::vector<void*> services_;
};
}
