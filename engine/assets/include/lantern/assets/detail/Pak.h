#pragma once

#include <lantern/core/FileSystem.h>
#include <lantern/core/FunctionRef.h>

#include <cstdint>
#include <functional>
#include <optional>
#include <span>

/// The .pak format, which docs/packaging.md lays out.
namespace lantern::detail
{
inline constexpr std::uint32_t PakVersion = 1;

struct PakEntry
{
    enum class Kind : std::uint8_t
    {
        Plain,
        Compressed,
        Removed, ///< A patch takes the file away.
    };

    std::string path; ///< Like /Game/Maps/Arena.lmap.
    Kind kind = Kind::Plain;
    std::uint64_t size = 0;
    std::uint64_t contentHash = 0;
    std::uint64_t offset = 0; ///< These three are of the bytes as they are stored.
    std::uint64_t storedSize = 0;
    std::uint64_t checksum = 0;
};

/// An open pak. Its index is read a page at a time, so opening it costs next to nothing at any size. All that is wrong
/// with it is bad input that names it. Any thread.
class ASSETS_API Pak
{
public:
    static constexpr std::size_t MaxPathBytes = 1024;
    static constexpr std::uint64_t MaxFileSize = std::uint64_t{2} << 30U;
    /// No file is more than this many times its stored size, so a pak cannot ask for memory out of proportion.
    static constexpr std::uint64_t MaxRatio = 1024;

    using Reader = std::function<Result<std::string>(std::uint64_t offset, std::size_t size)>;

    [[nodiscard]] static Result<std::shared_ptr<const Pak>> Open(const std::string& path);
    [[nodiscard]] static Result<std::shared_ptr<const Pak>> Open(std::string name, std::uint64_t size, Reader reader);

    [[nodiscard]] const std::string& GetName() const { return name_; }
    /// A hash of all that it holds, and of that of the pak that it patches, which is 0 for none.
    [[nodiscard]] std::uint64_t GetId() const { return id_; }
    [[nodiscard]] std::uint64_t GetBaseId() const { return baseId_; }
    /// Whether this build would compress its files to the same bytes.
    [[nodiscard]] bool HasPresentEncoder() const;

    /// Null if it has no such entry. The entry lasts as long as the pak.
    [[nodiscard]] Result<const PakEntry*> Find(std::string_view path) const;
    /// In the order of their paths.
    [[nodiscard]] Result<> ForEach(std::string_view prefix, FunctionRef<void(const PakEntry&)> visit) const;
    [[nodiscard]] Result<std::string> Read(const PakEntry& entry, std::size_t maxSize) const;
    [[nodiscard]] Result<std::string> ReadStored(const PakEntry& entry) const;
    /// Checks the whole index, and the files' checksums for as far as that many bytes reach.
    [[nodiscard]] Result<> Verify(std::uint64_t maxBytes) const;

private:
    struct Page
    {
        std::string firstPath;
        std::uint64_t offset = 0;
        std::uint32_t size = 0;
        std::uint64_t checksum = 0;
        mutable std::optional<std::vector<PakEntry>> entries;
    };

    Pak(std::string name, Reader reader) : name_(std::move(name)), reader_(std::move(reader)) {}
    Result<> ReadDirectory(std::uint64_t fileSize);
    [[nodiscard]] std::size_t FindPage(std::string_view path) const;
    [[nodiscard]] Result<std::span<const PakEntry>> LoadPage(std::size_t index) const;
    [[nodiscard]] Result<> CheckEntry(const PakEntry& entry) const;

    std::string name_;
    Reader reader_;
    std::uint64_t id_ = 0;
    std::uint64_t baseId_ = 0;
    std::uint32_t encoder_ = 0;
    std::uint64_t directoryOffset_ = 0;
    std::vector<Page> pages_;
    mutable std::mutex mutex_;
};

/// Writes a pak from start to end. The same calls give the same bytes.
class ASSETS_API PakWriter
{
public:
    struct Packed
    {
        PakEntry entry;
        std::string stored;
    };
    using Sink = std::function<Result<>(std::string_view bytes)>;

    [[nodiscard]] static std::uint64_t HashContent(std::string_view content);
    /// The slow part, for any thread.
    [[nodiscard]] static Packed Pack(std::string path, std::string content);

    explicit PakWriter(Sink sink, std::uint64_t baseId = 0);
    /// In the order of their paths. It sets the entry's place and checksum, and takes the rest on trust.
    [[nodiscard]] Result<> Add(const Packed& file);
    [[nodiscard]] Result<> Finish();

private:
    Result<> Write(std::string_view bytes);

    Sink sink_;
    std::uint64_t baseId_;
    std::uint64_t written_;
    bool hasHeader_ = false;
    std::vector<PakEntry> entries_;
};

/// A game's pak, and its patches over it. Any thread.
class ASSETS_API PakStack
{
public:
    struct Found
    {
        const Pak* pak;
        const PakEntry* entry;
    };

    /// `<name>.pak` for 0, and then `<name>.patch1.pak` and so on.
    [[nodiscard]] static std::string GetFileName(std::string_view name, std::size_t layer);
    [[nodiscard]] static bool IsPatch(std::string_view file, std::string_view name);
    /// Refuses a patch that was made for another pak than the one below it.
    [[nodiscard]] static Result<std::shared_ptr<const PakStack>> Open(const std::string& folder, std::string_view name);
    /// What the stack holds below `root`, to be mounted there. Verify its paks first: a damaged page lists nothing.
    [[nodiscard]] static std::shared_ptr<const FileSource> MakeSource(std::shared_ptr<const PakStack> stack,
                                                                      std::string root);

    /// Nothing for a file that is not there, or that a patch has removed.
    [[nodiscard]] Result<std::optional<Found>> Find(std::string_view path) const;
    /// Whole paths, sorted.
    [[nodiscard]] Result<std::vector<std::string>> List(std::string_view prefix) const;

    std::vector<std::shared_ptr<const Pak>> paks; ///< The oldest first.
};
}
