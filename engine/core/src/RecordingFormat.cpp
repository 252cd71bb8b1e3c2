#include "src/RecordingFormat.h"

#include <lantern/core/Text.h>
#include <lantern/core/detail/RecordingFile.h>
#include <lantern/core/detail/Tape.h>

namespace lantern::detail
{
Result<RecordingFile::Contents> RecordingFile::Unpack(std::string_view file, std::string_view path)
{
    using namespace recording;
    const auto cutOff = [&] { return BadInput("{}: the recording is cut off; was its game killed?", path); };
    if (!file.empty() && FirstLine.starts_with(file))
        return cutOff();
    const std::size_t lineEnd = file.find('\n');
    const std::optional<std::int64_t> version = file.starts_with(Magic) && lineEnd != std::string_view::npos
                                                    ? ParseInteger(file.substr(Magic.size(), lineEnd - Magic.size()))
                                                    : std::nullopt;
    if (!version || *version < 1)
        return BadInput("{}: it is not a Lantern recording", path);
    if (*version > FormatVersion)
        return BadInput("{}: it has format version {}, from a newer Lantern; this one reads up to version {}", path,
                        *version, FormatVersion);

    Contents contents;
    contents.bytes.reserve(file.size());
    std::uint64_t checksum = 0;
    for (std::size_t at = lineEnd + 1;;)
    {
        const std::optional<ChunkHead> head = FromAnswer<ChunkHead>(file.substr(at, sizeof(ChunkHead)));
        if (!head)
            return cutOff();
        const std::string_view bytes = file.substr(at + sizeof(ChunkHead), head->size);
        if (bytes.size() < head->size && head->size <= ChunkSize)
            return cutOff();
        if (head->kind > ChunkKind::LastBeforeCrash || *head != ChunkHead(head->kind, bytes, checksum))
            return BadInput("{}: the recording is damaged: the checksum at byte {} does not match", path, at);
        checksum = head->checksum;
        contents.bytes += bytes;
        at += sizeof(ChunkHead) + bytes.size();
        if (head->kind == ChunkKind::More)
            continue;
        if (at != file.size())
            return BadInput("{}: the recording is damaged: something follows its end", path);
        contents.hasCrashed = head->kind == ChunkKind::LastBeforeCrash;
        return contents;
    }
}

std::string RecordingFile::Pack(const Contents& contents)
{
    using namespace recording;
    const ChunkKind last = contents.hasCrashed ? ChunkKind::LastBeforeCrash : ChunkKind::Last;
    std::string file(FirstLine);
    ChunkHead head;
    for (std::string_view left = contents.bytes; head.kind == ChunkKind::More; left.remove_prefix(head.size))
    {
        head = {left.size() > ChunkSize ? ChunkKind::More : last, left.substr(0, ChunkSize), head.checksum};
        file.append(ToAnswer(head)).append(left.substr(0, ChunkSize));
    }
    return file;
}
}
