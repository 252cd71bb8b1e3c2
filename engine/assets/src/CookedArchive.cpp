#include "src/CookedArchive.h"

#include <xxhash.h>

namespace lantern::cooked
{
namespace
{
struct Header
{
    std::array<char, 4> magic{};
    std::uint32_t version = 0;
    std::uint64_t payloadSize = 0;
    std::uint64_t checksum = 0;
};
static_assert(sizeof(Header) == HeaderSize);
}

void Seal(const FileFormat& format, std::string& bytes)
{
    const std::size_t size = bytes.size() - HeaderSize;
    const Header header{format.magic, format.version, size, XXH3_64bits(bytes.data() + HeaderSize, size)};
    std::memcpy(bytes.data(), &header, HeaderSize);
}

Result<std::string_view> Unseal(const FileFormat& format, std::string_view bytes)
{
    Header header;
    Reader reader{bytes};
    reader.Take(&header, sizeof(header));
    if (reader.hasRunOut || header.magic != format.magic)
        return BadInput("this is not a cooked {}", format.noun);
    if (header.version > format.version)
        return BadInput("its format version is {}, and this Lantern reads up to {}; a newer one cooked it",
                        header.version, format.version);
    if (header.version < format.version)
        return BadInput("its format version {} is out of date; cook it again", header.version);
    if (header.payloadSize != reader.rest.size())
        return BadInput("it is cut short or damaged: it holds {} bytes of data and states {}; cook it again",
                        reader.rest.size(), header.payloadSize);
    if (header.checksum != XXH3_64bits(reader.rest.data(), reader.rest.size()))
        return BadInput("it is damaged: its checksum does not match; cook it again");
    return reader.rest;
}
}
