#include "src/SaveFile.h"

#include <lantern/core/Files.h>
#include <lantern/core/Log.h>
#include <lantern/core/Text.h>
#include <lantern/core/detail/Os.h>

#include <xxhash.h>

#include <set>

namespace lantern
{
namespace
{
constexpr std::string_view SaveMagic = "LanternSave ";

std::string MakeFirstLine(std::string_view rest)
{
    return Format("{}{:016x}", SaveMagic, XXH3_64bits(rest.data(), rest.size()));
}

// The rest starts with the first line's end, so that the lines in messages are those of the file.
Result<Json> ParseIntact(std::string_view bytes, const std::string& path)
{
    const std::size_t end = std::min(bytes.find('\n'), bytes.size());
    if (bytes.substr(0, end) != MakeFirstLine(bytes.substr(end)))
        return BadInput("{}: {}", path,
                        bytes.starts_with(SaveMagic) ? "it is damaged: its checksum does not match"
                                                     : "it is damaged, or is not a Lantern save");
    return Json::Parse(bytes.substr(end), path);
}

Result<Json> ReadIntact(const std::string& path)
{
    return ParseIntact(LN_TRY(ReadFile(path, SaveFile::MaxSize)), path);
}

Result<const Json*> OpenUnlessNewer(const Json& file, const std::string& path, const ClassVersions& known)
{
    JsonFields fields = LN_TRY(JsonFields::Open(file, path, "a save"));
    LN_TRY(fields.ReadFormatVersion(SaveFile::FormatVersion));
    const Json* versions = fields.Find("Versions");
    for (const Json& stored : versions ? versions->GetItems() : std::span<const Json>())
        if (const auto own = known.find(stored.GetKey()); own != known.end() && stored.AsInteger() > own->second)
            return BadInput("{}:{}: it holds version {} of '{}', from a newer game; this one reads up to version {}",
                            path, stored.GetLine(), stored.AsInteger(), own->first, own->second);
    const Json* data = fields.Find("Data");
    if (!data)
        return BadInput("{}: it has no 'Data'", fields.Locate());
    return data;
}
}

std::vector<std::string> SaveFile::List(const std::string& folder)
{
    std::set<std::string> stems;
    for (const std::string& name : ListFolder(folder))
        if (std::string stem = name.substr(0, name.find('.'));
            SaveFile(Format("{}/{}{}", folder, stem, Extension)).Exists())
            stems.insert(std::move(stem));
    return {stems.begin(), stems.end()};
}

// A write that was cut short between its two moves has left its whole file in the staging folder.
std::string SaveFile::FindCurrent() const
{
    return IsFile(path_) || !IsFile(GetStagedPath()) ? path_ : GetStagedPath();
}

bool SaveFile::Exists() const
{
    return IsFile(FindCurrent());
}

Result<std::string> SaveFile::Encode(Json data, const ClassVersions& versions) const
{
    Json file = Json::Object();
    file.Add("FormatVersion", FormatVersion);
    Json& list = file.Add("Versions", Json::Object());
    for (const auto& [name, version] : versions)
        list.Add(name, version);
    file.Add("Data", std::move(data));
    const std::string rest = "\n" + file.ToText();
    std::string bytes = MakeFirstLine(rest) + rest;
    if (bytes.size() > MaxSize)
        return BadInput("{}: it would have {} bytes, and the limit is {}", path_, bytes.size(), MaxSize);
    return bytes;
}

Result<Json> SaveFile::Decode(std::string_view bytes) const
{
    const Json file = LN_TRY(ParseIntact(bytes, path_));
    return *LN_TRY(OpenUnlessNewer(file, path_, {}));
}

Result<SaveFile::Contents> SaveFile::Read(const ClassVersions& known) const
{
    std::string path = FindCurrent();
    Result<Json> file = ReadIntact(path);
    if (!file)
    {
        path = GetPreviousPath();
        Result<Json> previous = ReadIntact(path);
        if (!previous)
            return BadInput("{}; and there is no usable save before it", file.error().message);
        LogWarning("{}; the save before it is used", file.error().message);
        file = std::move(previous);
    }
    return Contents{path, *LN_TRY(OpenUnlessNewer(*file, path, known))};
}

// All that needs room on the disk comes before the first change to the save, and the rest is moves.
Result<> SaveFile::Write(std::string_view bytes, const ClassVersions& known) const
{
    const std::string current = FindCurrent();
    const bool exists = IsFile(current);
    const Result<Json> old = ReadIntact(current);
    if (old)
        LN_TRY(OpenUnlessNewer(*old, current, known));
    else if (const Result<Json> previous = ReadIntact(GetPreviousPath()); exists && previous)
        LN_TRY(OpenUnlessNewer(*previous, GetPreviousPath(), known));
    if (current != path_)
        LN_TRY(MovePath(current, path_));
    if (IsFolder(path_))
        return Failure("{}: cannot write it, because it is a folder", path_);

    LN_TRY(RemovePath(GetStagingFolder()));
    if (const Result<> staged = WriteFile(GetStagedPath(), bytes); !staged)
    {
        static_cast<void>(RemovePath(GetStagingFolder()));
        return InContext(path_, staged.error());
    }
    os::SyncFolder(GetStagingFolder());
    // A damaged file must not take the place of a good previous one. It is kept, for whoever can mend it.
    const std::string aside = old || !exists ? GetPreviousPath() : GetDamagedPath();
    LN_TRY(RemovePath(aside));
    if (exists)
        LN_TRY(MovePath(path_, aside));
    LN_TRY(MovePath(GetStagedPath(), path_));
    os::SyncFolder(GetParentPath(path_));
    static_cast<void>(RemovePath(GetStagingFolder()));
    return {};
}

// The save itself goes last, so that a crash cannot bring an older one back.
Result<> SaveFile::Delete() const
{
    for (const std::string& path : {GetPreviousPath(), GetDamagedPath(), GetStagingFolder(), path_})
        LN_TRY(RemovePath(path));
    return {};
}
}
