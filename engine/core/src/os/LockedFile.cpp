#include "src/os/Descriptor.h"

#include <lantern/core/detail/LockedFile.h>

#include <fcntl.h>
#include <sys/file.h>

namespace lantern::os
{
Result<std::unique_ptr<LockedFile>> LockedFile::TryOpen(const std::string& path)
{
    int descriptor = open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC | O_NONBLOCK, 0600);
    if (descriptor < 0)
    {
        const std::string cause = DescribeError();
        // One that is filled already may be on a read-only disk.
        descriptor = open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK);
        if (descriptor < 0)
            return Failure("{}: cannot open it: {}", path, cause);
    }
    auto file = std::make_unique<LockedFile>(descriptor, path);
    if (flock(descriptor, LOCK_EX | LOCK_NB) == 0)
        return file;
    if (errno == EWOULDBLOCK)
        return nullptr;
    return Failure("{}: cannot lock it: {}", path, DescribeError());
}

LockedFile::~LockedFile()
{
    close(descriptor_);
}

Result<> LockedFile::Fill(std::string_view bytes) const
{
    if (WriteAll(descriptor_, bytes) && fdatasync(descriptor_) == 0)
        return {};
    const std::string cause = DescribeError();
    [[maybe_unused]] const int ignored = ftruncate(descriptor_, 0);
    return Failure("{}: cannot write it: {}", path_, cause);
}
}
