#pragma once

#include <lantern/assets/detail/Pak.h>

#include <xxhash.h>
#include <zstd.h>

#include <array>

// What the reader and the writer of paks share. Each Transfer is the one list of what is stored, for both.
namespace lantern::detail::pak
{
inline constexpr int CompressionLevel = 12;
inline constexpr std::size_t EntriesPerPage = 256;

struct Header
{
    std::array<char, 4> magic{'L', 'P', 'A', 'K'};
    std::uint32_t version = PakVersion;
};

struct Trailer
{
    std::uint64_t directoryOffset = 0;
    std::uint64_t baseId = 0;
    std::uint32_t encoder = 0;
    std::uint32_t pageCount = 0;
    std::uint64_t id = 0; ///< The checksum of all from the directory to here.
};
static_assert(sizeof(Header) == 8 && sizeof(Trailer) == 32, "These are stored as they are");

inline std::uint64_t Hash(std::string_view bytes)
{
    return XXH3_64bits(bytes.data(), bytes.size());
}

inline std::uint32_t GetEncoder()
{
    return ZSTD_versionNumber() * 100 + CompressionLevel;
}

struct Encoder
{
    template <class T>
    void operator()(const T& value)
    {
        bytes.append(reinterpret_cast<const char*>(&value), sizeof(T));
    }
    void operator()(const std::string& text)
    {
        (*this)(static_cast<std::uint16_t>(text.size()));
        bytes.append(text, 0, static_cast<std::uint16_t>(text.size()));
    }

    std::string bytes;
};

struct Decoder
{
    template <class T>
    void operator()(T& value)
    {
        Take(sizeof(T)).copy(reinterpret_cast<char*>(&value), sizeof(T));
    }
    void operator()(std::string& text)
    {
        std::uint16_t size = 0;
        (*this)(size);
        text = Take(size);
    }
    std::string_view Take(std::size_t size)
    {
        isWhole &= size <= rest.size();
        const std::string_view taken = rest.substr(0, size);
        rest.remove_prefix(taken.size());
        return taken;
    }

    std::string_view rest;
    bool isWhole = true;
};

template <class... Values>
void Transfer(auto& archive, Values&... values)
{
    (archive(values), ...);
}

void TransferEntry(auto& archive, auto& entry)
{
    Transfer(archive, entry.path, entry.kind, entry.size, entry.contentHash, entry.offset, entry.storedSize,
             entry.checksum);
}
}
