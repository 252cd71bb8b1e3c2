// Whatever a pak says, reading it stays within the file and within the memory limit, and an error names it.
#include "Targets.h"

#include <lantern/assets/detail/Pak.h>

#include <xxhash.h>

#include <cstring>

namespace lantern::fuzz
{
namespace
{
constexpr std::size_t PakTrailerSize = 32;

/// Mends the checksums of the index, which no mutation would get past, for as far as it can be followed.
void SealPak(std::string& bytes)
{
    const auto read = [&](std::uint64_t at, std::size_t size) {
        std::uint64_t value = 0;
        std::string_view(bytes).substr(at, size).copy(reinterpret_cast<char*>(&value), size);
        return value;
    };
    const auto seal = [&](std::uint64_t at, std::uint64_t from, std::uint64_t size) {
        if (from > bytes.size() || size > bytes.size() - from)
            return;
        const std::uint64_t checksum = XXH3_64bits(bytes.data() + from, size);
        std::memcpy(bytes.data() + at, &checksum, sizeof(checksum));
    };
    if (bytes.size() < PakTrailerSize)
        return;
    const std::uint64_t end = bytes.size() - PakTrailerSize;
    const std::uint64_t directory = std::min(read(end, 8), end);
    for (std::uint64_t at = directory + 2 + read(directory, 2); at + 20 <= end; at += 22 + read(at + 20, 2))
        seal(at + 12, read(at, 8), read(at + 8, 4));
    seal(bytes.size() - 8, directory, bytes.size() - 8 - directory);
}

Result<> ReadWholePak(const std::string& bytes)
{
    const auto pak = LN_TRY(detail::Pak::Open("Fuzzed.pak", bytes.size(), [&](std::uint64_t offset, std::size_t size) {
        LN_VERIFY(offset <= bytes.size() && size <= bytes.size() - offset, "a read leaves the pak");
        return bytes.substr(offset, size);
    }));
    std::vector<detail::PakEntry> entries;
    LN_TRY(pak->ForEach("", [&](const detail::PakEntry& entry) { entries.push_back(entry); }));
    for (detail::PakEntry& entry : entries)
    {
        LN_VERIFY(IsPlainContentPath(entry.path) && Must(pak->Find(entry.path)), "a listed entry is not to be found");
        entry.checksum = XXH3_64bits(bytes.data() + entry.offset, entry.storedSize);
        const std::string content = LN_TRY(pak->Read(entry, SIZE_MAX));
        LN_VERIFY(content.size() == entry.size, "a file has another size than its entry");
    }
    return pak->Verify(UINT64_MAX);
}

void RunPak(std::string_view input)
{
    std::string bytes(input);
    SealPak(bytes);
    const Result<> read = ReadWholePak(bytes);
    LN_VERIFY(read || read.error().message.starts_with("Fuzzed.pak: "), "an error does not name the pak");
}

Inputs MakePakSeeds()
{
    std::string bytes;
    detail::PakWriter writer([&](std::string_view part) { return bytes += part, Result<>(); });
    Must(writer.Add(detail::PakWriter::Pack("/Game/A.lmap", std::string(3000, 'a'))));
    Must(writer.Add(detail::PakWriter::Pack("/Game/B/C", "plain")));
    Must(writer.Add({{"/Game/D", detail::PakEntry::Kind::Removed}}));
    Must(writer.Finish());
    std::string sealed = bytes;
    SealPak(sealed);
    LN_VERIFY(sealed == bytes && ReadWholePak(bytes), "the format has changed");
    return {bytes};
}
}

const Target Paks{"pak", RunPak, MakePakSeeds};
}
