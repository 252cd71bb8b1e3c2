#include "src/os/Descriptor.h"

#include <lantern/core/detail/LargeFile.h>

#include <fcntl.h>
#include <sys/stat.h>

namespace lantern::os
{
Result<std::unique_ptr<LargeFile>> LargeFile::Open(const std::string& path)
{
    const int descriptor = open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    if (descriptor < 0)
        return BadInput("{}: {}", path, errno == ENOENT ? "there is no such file" : DescribeError());
    auto file = std::make_unique<LargeFile>(descriptor, path);
    struct stat status{};
    if (fstat(descriptor, &status) != 0 || !S_ISREG(status.st_mode))
        return BadInput("{}: this is not a plain file", path);
    file->size_ = static_cast<std::uint64_t>(status.st_size);
    return file;
}

Result<std::unique_ptr<LargeFile>> LargeFile::Create(const std::string& path)
{
    const int descriptor = open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (descriptor < 0)
        return Failure("{}: cannot write it: {}", path, DescribeError());
    return std::make_unique<LargeFile>(descriptor, path);
}

LargeFile::~LargeFile()
{
    close(descriptor_);
}

Result<std::string> LargeFile::Read(std::uint64_t offset, std::size_t size) const
{
    std::string bytes(size, '\0');
    for (std::size_t done = 0; done < size;)
    {
        const ssize_t count = pread(descriptor_, bytes.data() + done, size - done, static_cast<off_t>(offset + done));
        if (count == 0 || (count < 0 && errno != EINTR))
            return BadInput("{}: {}", path_, count == 0 ? "it has been cut short" : DescribeError());
        done += count < 0 ? 0 : count;
    }
    return bytes;
}

Result<> LargeFile::Append(std::string_view bytes) const
{
    if (!WriteAll(descriptor_, bytes))
        return Failure("{}: cannot write it: {}", path_, DescribeError());
    return {};
}
}
