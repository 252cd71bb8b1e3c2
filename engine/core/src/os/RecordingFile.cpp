#include <lantern/core/detail/RecordingFile.h>

#include "src/RecordingFormat.h"
#include "src/os/CrashRecording.h"
#include "src/os/Descriptor.h"

#include <lantern/core/Files.h>
#include <lantern/core/detail/Os.h>
#include <lantern/core/detail/Tape.h>

#include <atomic>
#include <cstdlib>
#include <fcntl.h>
#include <unistd.h>

namespace lantern
{
namespace
{
class ChunkWriter;
constinit std::atomic<ChunkWriter*> crashRecording = nullptr;

// Held while a file changes or a writer goes. The crash handler takes it for good, which stops the game's thread at its
// next chunk.
constinit std::atomic<bool> areChunksLocked = false;

struct ChunkLock
{
    ChunkLock()
    {
        while (areChunksLocked.exchange(true))
            os::SleepSeconds(0.001);
    }
    ~ChunkLock() { areChunksLocked = false; }
    ChunkLock(const ChunkLock&) = delete;
    ChunkLock& operator=(const ChunkLock&) = delete;
};

class ChunkWriter final : public detail::RecordingFile
{
public:
    /// With no descriptor, `path` is the folder.
    ChunkWriter(int descriptor, std::string path) : file_(descriptor), path_(std::move(path))
    {
        ChunkWriter* none = nullptr;
        crashRecording.compare_exchange_strong(none, this);
    }

    ~ChunkWriter() override { Withdraw(); }
    ChunkWriter(const ChunkWriter&) = delete;
    ChunkWriter& operator=(const ChunkWriter&) = delete;

    Result<> Append(std::string_view bytes) override
    {
        for (;;)
        {
            const std::size_t size = size_.load(std::memory_order_relaxed);
            const std::size_t count = bytes.copy(chunk_.get() + size, recording::ChunkSize - size);
            size_.store(size + count, std::memory_order_release);
            bytes.remove_prefix(count);
            if (bytes.empty())
                return {};
            LN_TRY(Flush(recording::ChunkKind::More));
        }
    }

    Result<> Close() override
    {
        Withdraw();
        return file_ ? Flush(recording::ChunkKind::Last) : Result<>();
    }

    bool SaveForCrash(const char* path) const
    {
        const os::Descriptor copy(open(path, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0600));
        if (!file_)
            return os::WriteAll(copy.Get(), recording::FirstLine) &&
                   WriteChunk(copy.Get(), recording::ChunkKind::LastBeforeCrash);
        if (!WriteChunk(file_.Get(), recording::ChunkKind::LastBeforeCrash))
            return false;
        // The handler's stack is small.
        static constinit std::array<char, 16 << 10> buffer{};
        for (off_t at = 0;;)
        {
            const ssize_t count = pread(file_.Get(), buffer.data(), buffer.size(), at);
            if (count <= 0 || !os::WriteAll(copy.Get(), {buffer.data(), static_cast<std::size_t>(count)}))
                return count == 0;
            at += count;
        }
    }

private:
    void Withdraw()
    {
        const ChunkLock lock;
        ChunkWriter* self = this;
        crashRecording.compare_exchange_strong(self, nullptr);
    }

    /// Gives its checksum.
    [[nodiscard]] std::optional<std::uint64_t> WriteChunk(int descriptor, recording::ChunkKind kind) const
    {
        const std::string_view bytes(chunk_.get(), size_.load(std::memory_order_acquire));
        const recording::ChunkHead head(kind, bytes, checksum_);
        const bool isWritten = os::WriteAll(descriptor, detail::ToAnswer(head)) && os::WriteAll(descriptor, bytes);
        return isWritten ? std::optional(head.checksum) : std::nullopt;
    }

    bool OpenUnnamed()
    {
        std::string name = JoinPath(path_, "Recording-XXXXXX");
        file_.Reset(CreateFolders(path_) ? mkostemp(name.data(), O_CLOEXEC) : -1);
        return file_ && unlink(name.c_str()) == 0 && os::WriteAll(file_.Get(), recording::FirstLine);
    }

    Result<> Flush(recording::ChunkKind kind)
    {
        const ChunkLock lock;
        const std::optional<std::uint64_t> checksum =
            file_ || OpenUnnamed() ? WriteChunk(file_.Get(), kind) : std::nullopt;
        if (!checksum)
            return Failure("{}: cannot write the recording: {}", path_, os::DescribeError());
        checksum_ = *checksum;
        size_ = 0;
        return {};
    }

    os::Descriptor file_;
    std::string path_;
    std::unique_ptr<char[]> chunk_ = std::make_unique_for_overwrite<char[]>(recording::ChunkSize);
    std::atomic<std::size_t> size_ = 0;
    std::uint64_t checksum_ = 0;
};
}

Result<std::unique_ptr<detail::RecordingFile>> detail::RecordingFile::Create(const std::string& path)
{
    if (const Result<> created = CreateFolders(GetParentPath(GetAbsolutePath(path))); !created)
        return BadInput("{}", created.error().message);
    os::Descriptor file(open(path.c_str(), O_RDWR | O_CREAT | O_TRUNC | O_CLOEXEC, 0600));
    const int kept =
        file && os::WriteAll(file.Get(), recording::FirstLine) ? fcntl(file.Get(), F_DUPFD_CLOEXEC, 0) : -1;
    if (kept < 0)
        return BadInput("{}: cannot write the recording: {}", path, os::DescribeError());
    return std::make_unique<ChunkWriter>(kept, path);
}

std::unique_ptr<detail::RecordingFile> detail::RecordingFile::CreateUnnamed(std::string folder)
{
    return std::make_unique<ChunkWriter>(-1, std::move(folder));
}

bool os::SaveCrashRecording(const char* path)
{
    // The holder may be the thread that has crashed.
    for (int triesLeft = 1000; areChunksLocked.exchange(true); SleepSeconds(0.001))
        if (--triesLeft == 0)
            return false;
    const ChunkWriter* writer = crashRecording;
    return writer && writer->SaveForCrash(path);
}
}
