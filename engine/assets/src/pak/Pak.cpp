#include "src/pak/PakFormat.h"

#include <lantern/core/Text.h>
#include <lantern/core/detail/LargeFile.h>

#include <algorithm>

namespace lantern::detail
{
namespace
{
constexpr std::uint64_t MaxDirectoryBytes = std::uint64_t{16} << 20U;
constexpr std::uint64_t MaxPageBytes = pak::EntriesPerPage * (Pak::MaxPathBytes + 64);

bool Fits(std::uint64_t offset, std::uint64_t size, std::uint64_t end)
{
    return offset <= end && size <= end - offset;
}
}

Result<std::shared_ptr<const Pak>> Pak::Open(const std::string& path)
{
    const std::shared_ptr<const os::LargeFile> file = LN_TRY(os::LargeFile::Open(path));
    return Open(path, file->GetSize(), std::bind_front(&os::LargeFile::Read, file));
}

Result<std::shared_ptr<const Pak>> Pak::Open(std::string name, std::uint64_t size, Reader reader)
{
    std::shared_ptr<Pak> pak(new Pak(std::move(name), std::move(reader)));
    LN_TRY(pak->ReadDirectory(size));
    return pak;
}

Result<> Pak::ReadDirectory(std::uint64_t fileSize)
{
    const auto damaged = [&] { return BadInput("{}: the pak is cut short or damaged", name_); };
    if (fileSize < sizeof(pak::Header) + sizeof(pak::Trailer))
        return damaged();
    pak::Header header;
    pak::Decoder{LN_TRY(reader_(0, sizeof(header)))}(header);
    if (header.magic != pak::Header().magic || header.version == 0)
        return BadInput("{}: this is not a pak", name_);
    if (header.version > PakVersion)
        return BadInput("{}: the pak is of format version {}, and this engine reads up to {}", name_, header.version,
                        PakVersion);
    pak::Trailer trailer;
    pak::Decoder{LN_TRY(reader_(fileSize - sizeof(trailer), sizeof(trailer)))}(trailer);
    if (!Fits(trailer.directoryOffset, sizeof(trailer), fileSize) ||
        fileSize - trailer.directoryOffset > MaxDirectoryBytes)
        return damaged();
    const std::string bytes = LN_TRY(reader_(trailer.directoryOffset, fileSize - trailer.directoryOffset));
    if (pak::Hash(std::string_view(bytes).substr(0, bytes.size() - sizeof(trailer.id))) != trailer.id)
        return damaged();

    id_ = trailer.id;
    baseId_ = trailer.baseId;
    encoder_ = trailer.encoder;
    directoryOffset_ = trailer.directoryOffset;
    pak::Decoder in{std::string_view(bytes).substr(0, bytes.size() - sizeof(trailer))};
    // Pages do not overlap, so the whole index takes memory in proportion to the file.
    for (std::uint64_t end = 0; !in.rest.empty();)
    {
        Page page;
        pak::Transfer(in, page.firstPath, page.offset, page.size, page.checksum);
        if (!in.isWhole || page.size > MaxPageBytes || page.offset < end ||
            !Fits(page.offset, page.size, directoryOffset_) ||
            (!pages_.empty() && page.firstPath <= pages_.back().firstPath))
            return damaged();
        end = page.offset + page.size;
        pages_.push_back(std::move(page));
    }
    return pages_.size() == trailer.pageCount ? Result<>() : damaged();
}

bool Pak::HasPresentEncoder() const
{
    return encoder_ == pak::GetEncoder();
}

Result<> Pak::CheckEntry(const PakEntry& entry) const
{
    using enum PakEntry::Kind;
    const auto refuse = [&](std::string_view why) {
        return BadInput("{}: the entry '{}' {}", name_, ToPlainLine(entry.path, 200), why);
    };
    if (entry.path.size() > MaxPathBytes || !IsPlainContentPath(entry.path))
        return refuse("is no content path, or would leave its mount");
    if (entry.kind > Removed || !Fits(entry.offset, entry.storedSize, pages_.front().offset))
        return refuse("is damaged");
    if (entry.size > MaxFileSize ||
        (entry.kind == Compressed ? entry.size / MaxRatio > entry.storedSize || entry.storedSize > entry.size
                                  : entry.size != entry.storedSize))
        return refuse(Format("claims {} bytes, and holds {}", entry.size, entry.storedSize));
    return {};
}

Result<std::span<const PakEntry>> Pak::LoadPage(std::size_t index) const
{
    const std::scoped_lock lock(mutex_);
    const Page& page = pages_[index];
    if (page.entries)
        return *page.entries;
    const auto damaged = [&] { return BadInput("{}: the pak's index is damaged", name_); };
    const std::string bytes = LN_TRY(reader_(page.offset, page.size));
    if (bytes.empty() || pak::Hash(bytes) != page.checksum)
        return damaged();
    std::vector<PakEntry> entries;
    for (pak::Decoder in{bytes}; !in.rest.empty();)
    {
        PakEntry entry;
        pak::TransferEntry(in, entry);
        if (!in.isWhole || (entries.empty() ? entry.path != page.firstPath : entry.path <= entries.back().path))
            return damaged();
        LN_TRY(CheckEntry(entry));
        entries.push_back(std::move(entry));
    }
    if (index + 1 < pages_.size() && entries.back().path >= pages_[index + 1].firstPath)
        return damaged();
    return page.entries.emplace(std::move(entries));
}

std::size_t Pak::FindPage(std::string_view path) const
{
    const auto after = std::ranges::upper_bound(pages_, path, {}, &Page::firstPath);
    return after == pages_.begin() ? 0 : after - pages_.begin() - 1;
}

Result<const PakEntry*> Pak::Find(std::string_view path) const
{
    if (pages_.empty())
        return nullptr;
    const std::span<const PakEntry> entries = LN_TRY(LoadPage(FindPage(path)));
    const auto found = std::ranges::lower_bound(entries, path, {}, &PakEntry::path);
    return found != entries.end() && found->path == path ? &*found : nullptr;
}

Result<> Pak::ForEach(std::string_view prefix, FunctionRef<void(const PakEntry&)> visit) const
{
    for (std::size_t index = FindPage(prefix);
         index < pages_.size() && pages_[index].firstPath.compare(0, prefix.size(), prefix) <= 0; ++index)
        for (const PakEntry& entry : LN_TRY(LoadPage(index)))
            if (entry.path.starts_with(prefix))
                visit(entry);
    return {};
}

Result<std::string> Pak::ReadStored(const PakEntry& entry) const
{
    std::string stored = LN_TRY(reader_(entry.offset, entry.storedSize));
    if (pak::Hash(stored) != entry.checksum)
        return BadInput("{}: {} is damaged", name_, entry.path);
    return stored;
}

Result<std::string> Pak::Read(const PakEntry& entry, std::size_t maxSize) const
{
    if (entry.size > maxSize)
        return BadInput("{}: {} is larger than the limit of {} bytes", name_, entry.path, maxSize);
    std::string stored = LN_TRY(ReadStored(entry));
    if (entry.kind != PakEntry::Kind::Compressed)
        return stored;
    std::string content;
    content.resize_and_overwrite(entry.size, [&](char* memory, std::size_t /*room*/) {
        const std::size_t size = ZSTD_decompress(memory, entry.size, stored.data(), stored.size());
        return ZSTD_isError(size) ? 0 : size;
    });
    if (content.size() != entry.size)
        return BadInput("{}: {} does not unpack to the {} bytes that it claims", name_, entry.path, entry.size);
    return content;
}

Result<> Pak::Verify(std::uint64_t maxBytes) const
{
    for (std::size_t index = 0; index < pages_.size(); ++index)
        for (const PakEntry& entry : LN_TRY(LoadPage(index)))
            if (entry.storedSize <= maxBytes)
            {
                maxBytes -= entry.storedSize;
                LN_TRY(ReadStored(entry));
            }
    return {};
}
}
