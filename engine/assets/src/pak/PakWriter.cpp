#include "src/pak/PakFormat.h"

#include <lantern/core/Check.h>

#include <ranges>

namespace lantern::detail
{
std::uint64_t PakWriter::HashContent(std::string_view content)
{
    return pak::Hash(content);
}

PakWriter::Packed PakWriter::Pack(std::string path, std::string content)
{
    PakEntry entry{.path = std::move(path), .size = content.size(), .contentHash = HashContent(content)};
    pak::Encoder out;
    out.bytes.resize(ZSTD_compressBound(content.size()));
    const std::size_t size =
        ZSTD_compress(out.bytes.data(), out.bytes.size(), content.data(), content.size(), pak::CompressionLevel);
    LN_VERIFY(!ZSTD_isError(size), "zstd: {}", ZSTD_getErrorName(size));
    if (size >= content.size())
        return {std::move(entry), std::move(content)};

    out.bytes.resize(size);
    // A frame that zstd skips pads what is nearly all alike up to the size that a reader believes.
    if (const auto least = static_cast<std::uint32_t>(content.size() / Pak::MaxRatio + 1); size < least)
    {
        out(std::uint32_t{ZSTD_MAGIC_SKIPPABLE_START});
        out(least);
        out.bytes.append(least, '\0');
    }
    entry.kind = PakEntry::Kind::Compressed;
    return {std::move(entry), std::move(out.bytes)};
}

PakWriter::PakWriter(Sink sink, std::uint64_t baseId)
    : sink_(std::move(sink)), baseId_(baseId), written_(sizeof(pak::Header))
{
}

Result<> PakWriter::Write(std::string_view bytes)
{
    if (pak::Encoder header; !std::exchange(hasHeader_, true))
    {
        header(pak::Header());
        LN_TRY(sink_(header.bytes));
    }
    written_ += bytes.size();
    return sink_(bytes);
}

Result<> PakWriter::Add(const Packed& file)
{
    PakEntry& entry = entries_.emplace_back(file.entry);
    entry.offset = written_;
    entry.storedSize = file.stored.size();
    entry.checksum = pak::Hash(file.stored);
    return Write(file.stored);
}

Result<> PakWriter::Finish()
{
    pak::Encoder directory;
    pak::Trailer trailer{.baseId = baseId_, .encoder = pak::GetEncoder()};
    for (const auto entries : entries_ | std::views::chunk(pak::EntriesPerPage))
    {
        pak::Encoder page;
        for (const PakEntry& entry : entries)
            pak::TransferEntry(page, entry);
        const auto size = static_cast<std::uint32_t>(page.bytes.size());
        const std::uint64_t checksum = pak::Hash(page.bytes);
        pak::Transfer(directory, entries.front().path, written_, size, checksum);
        LN_TRY(Write(page.bytes));
        ++trailer.pageCount;
    }
    trailer.directoryOffset = written_;
    directory(trailer);
    directory.bytes.resize(directory.bytes.size() - sizeof(trailer.id));
    directory(pak::Hash(directory.bytes));
    return Write(directory.bytes);
}
}
