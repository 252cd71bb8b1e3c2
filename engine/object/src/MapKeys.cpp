#include <lantern/core/Text.h>
#include <lantern/object/detail/Generated.h>
#include <lantern/object/detail/Integers.h>

#include <charconv>

namespace lantern
{
std::string detail::WriteMapKey(const Type& type, const void* key)
{
    const std::int64_t number = LoadInteger(type, key);
    const auto named = std::ranges::find(type.enumerators, number, &Enumerator::value);
    if (named != type.enumerators.end())
        return std::string(named->name);
    return IsUpperHalf(type, number) ? Format("{}", static_cast<std::uint64_t>(number)) : Format("{}", number);
}

bool detail::ReadMapKey(const Type& type, std::string_view text, void* key)
{
    std::int64_t number = 0;
    const auto isNamed = [&](const Enumerator& each) { return EqualsIgnoringCase(each.name, text); };
    if (const auto named = std::ranges::find_if(type.enumerators, isNamed); named != type.enumerators.end())
        number = named->value;
    else if (const auto large = ParseUpperHalf(type, text))
        number = static_cast<std::int64_t>(*large);
    else
    {
        const auto [end, error] = std::from_chars(text.begin(), text.end(), number);
        const auto [min, max] = GetIntegerRange(type);
        if (error != std::errc() || end != text.end() || number < min || number > max)
            return false;
    }
    std::memcpy(key, &number, type.size);
    return true;
}
}
