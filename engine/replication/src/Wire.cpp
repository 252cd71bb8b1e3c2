#include <lantern/replication/detail/Wire.h>

namespace lantern::net
{
std::string_view Reader::Take(std::size_t size)
{
    if (size > left_.size())
    {
        Fail();
        return {};
    }
    const std::string_view taken = left_.substr(0, size);
    left_.remove_prefix(size);
    return taken;
}

std::uint64_t Reader::Number(std::uint64_t max)
{
    std::uint64_t value = 0;
    for (unsigned shift = 0; shift < 64 && isValid_; shift += 7)
    {
        const auto byte = Fixed<std::uint8_t>();
        value |= std::uint64_t{byte & 0x7FU} << shift;
        if (byte < 0x80 && value <= max && isValid_)
            return value;
        if (byte < 0x80)
            break;
    }
    Fail();
    return 0;
}

std::int64_t Reader::Signed()
{
    const std::uint64_t folded = Number();
    return static_cast<std::int64_t>((folded >> 1U) ^ (0 - (folded & 1U)));
}
}
