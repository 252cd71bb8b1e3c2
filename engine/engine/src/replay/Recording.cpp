#include "src/replay/Recording.h"

#include <lantern/core/Text.h>
#include <lantern/core/detail/RecordingFile.h>

#include <algorithm>
#include <ranges>

namespace lantern::replay
{
namespace
{
constexpr int MaxPictureSide = 16384;

bool IsFrameLength(std::optional<float> seconds)
{
    return seconds && *seconds >= 0 && *seconds <= 1000;
}

void WriteNamedTexts(net::Writer& out, const NamedTexts& texts)
{
    out.Number(texts.size());
    for (const auto& [name, text] : texts)
    {
        out.Block(name);
        out.Block(text);
    }
}

NamedTexts ReadNamedTexts(net::Reader& in)
{
    NamedTexts texts;
    for (std::size_t left = in.Count(); left > 0 && in.IsValid(); --left)
    {
        const std::string_view name = in.Block();
        texts.emplace_back(name, in.Block());
    }
    return texts;
}

bool StaysInFolder(std::string_view path)
{
    return !path.contains('\0') &&
           std::ranges::none_of(Split(path, '/'), [](std::string_view part) { return part.empty() || part[0] == '.'; });
}

bool IsSound(const Entry& entry)
{
    switch (entry.lane)
    {
    case Lane::Frame: return IsFrameLength(detail::FromAnswer<float>(entry.answer));
    case Lane::SavedFiles: return ReadSavedFiles(entry.answer).has_value();
    default: return entry.lane != Lane::Header && entry.lane < Lane::Count;
    }
}
}

void Entry::Write(net::Writer& out) const
{
    out.Fixed(lane);
    out.Number(skipped);
    out.Block(answer);
}

Entry Entry::Read(net::Reader& in)
{
    return {static_cast<Lane>(in.Fixed<std::uint8_t>()), in.Number(), in.Block()};
}

std::string Header::Write() const
{
    net::Writer out;
    for (const std::string* text : {&game, &build, &url, &commands})
        out.Block(*text);
    for (const bool flag : {isServer, hasClient, checksActors})
        out.Number(flag ? 1 : 0);
    WriteNamedTexts(out, variables);
    out.Number(gameArguments.size());
    for (const std::string& argument : gameArguments)
        out.Block(argument);
    out.Fixed(fixedDt.value_or(0));
    out.Number(size ? size->first : 0);
    out.Number(size ? size->second : 0);
    return std::move(out.bytes);
}

std::optional<Header> Header::Read(std::string_view bytes)
{
    net::Reader in(bytes);
    Header header;
    for (std::string* text : {&header.game, &header.build, &header.url, &header.commands})
        *text = in.Block();
    for (bool* flag : {&header.isServer, &header.hasClient, &header.checksActors})
        *flag = in.Number(1) == 1;
    header.variables = ReadNamedTexts(in);
    for (std::size_t left = in.Count(); left > 0 && in.IsValid(); --left)
        header.gameArguments.emplace_back(in.Block());
    const auto step = in.Fixed<float>();
    if (step > 0)
        header.fixedDt = step;
    const auto width = static_cast<int>(in.Number(MaxPictureSide));
    if (const auto height = static_cast<int>(in.Number(MaxPictureSide)); width > 0 && height > 0)
        header.size = {width, height};
    if (!in.IsDone() || !IsFrameLength(step) || (header.isServer && header.hasClient))
        return std::nullopt;
    return header;
}

std::string WriteSavedFiles(const NamedTexts& files)
{
    net::Writer out;
    WriteNamedTexts(out, files);
    return std::move(out.bytes);
}

std::optional<NamedTexts> ReadSavedFiles(std::string_view bytes)
{
    net::Reader in(bytes);
    NamedTexts files = ReadNamedTexts(in);
    if (!in.IsDone() || !std::ranges::all_of(files | std::views::keys, StaysInFolder))
        return std::nullopt;
    return files;
}

Result<Recording> Recording::Parse(std::string_view file, std::string_view path)
{
    auto [bytes, hasCrashed] = LN_TRY(detail::RecordingFile::Unpack(file, path));
    net::Reader in(bytes);
    const Entry first = Entry::Read(in);
    std::optional<Header> header = first.lane == Lane::Header ? Header::Read(first.answer) : std::nullopt;
    if (!header)
        return BadInput("{}: the recording is damaged: it does not say how its run began", path);

    const auto findEnd = [&](const Entry& entry) -> std::size_t {
        return entry.answer.data() + entry.answer.size() - bytes.data();
    };
    Recording recording{.header = *std::move(header), .hasCrashed = hasCrashed};
    const std::size_t start = findEnd(first);
    std::size_t end = start;
    for (bool hasShutDown = false; in.HasMore();)
    {
        const Entry entry = Entry::Read(in);
        // Another thread's crash can come in the middle of an entry.
        if (!in.IsValid() && hasCrashed)
            break;
        const bool beginsPart = entry.lane == Lane::Frame || entry.lane == Lane::Shutdown;
        if (!in.IsValid() || !IsSound(entry) || (beginsPart && hasShutDown))
            return BadInput("{}: the recording is damaged in frame {}", path, recording.frameCount);
        recording.frameCount += entry.lane == Lane::Frame ? 1 : 0;
        hasShutDown |= entry.lane == Lane::Shutdown;
        end = findEnd(entry);
    }
    bytes.resize(end);
    recording.entries = std::move(bytes.erase(0, start));
    return recording;
}
}
