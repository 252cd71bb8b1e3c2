#pragma once

#include <fmt/base.h>

#include <compare>
#include <concepts>
#include <functional>
#include <string>
#include <string_view>

namespace lantern
{
/// A short text that is copied and compared for equality as one word. Letter case counts.
/// Each distinct text stays in memory until the process ends, so never make one from what a peer sent.
class CORE_API Name
{
public:
    constexpr Name() = default;
    Name(std::string_view text);
    Name(const char* text) : Name(std::string_view(text)) {}
    Name(const std::string& text) : Name(std::string_view(text)) {}

    /// Empty unless some Name has had this text, and so safe for what a peer sent.
    [[nodiscard]] static Name FindExisting(std::string_view text);

    [[nodiscard]] std::string_view GetText() const { return text_ ? std::string_view(*text_) : std::string_view(); }
    [[nodiscard]] bool IsEmpty() const { return text_ == nullptr; }

    bool operator==(const Name&) const = default;
    /// By text, so that sorted names come out the same in every run.
    std::strong_ordering operator<=>(const Name& other) const { return GetText() <=> other.GetText(); }

private:
    friend struct std::hash<Name>;
    const std::string* text_ = nullptr;
};
}

template <>
struct std::hash<lantern::Name>
{
    std::size_t operator()(lantern::Name name) const noexcept { return std::hash<const void*>()(name.text_); }
};

template <std::derived_from<lantern::Name> T>
struct fmt::formatter<T>
{
    // NOLINTBEGIN(readability-identifier-naming): the library's names
    constexpr auto parse(parse_context<char>& context) { return context.begin(); }
    auto format(lantern::Name name, format_context& context) const
    {
        return fmt::format_to(context.out(), "{}", name.GetText());
    }
    // NOLINTEND(readability-identifier-naming)
};
