#include "src/documents/Autosaves.h"

#include <lantern/core/Log.h>
#include <lantern/core/Text.h>
#include <lantern/world/detail/MapFiles.h>

#include <algorithm>

namespace lantern::editor
{
Autosaves::Autosaves(const std::string& root)
{
    for (int slot = 1; !lock_; ++slot)
    {
        folder_ = Format("{}/{}", root, slot);
        auto lock = CreateFolders(folder_).and_then([this] { return os::LockedFile::TryOpen(folder_ + "/.lock"); });
        if (!lock)
        {
            LogWarning("Unsaved work cannot be autosaved: {}", lock.error().message);
            return;
        }
        lock_ = *std::move(lock);
    }
    for (const std::string& name : ListFolder(folder_))
        leftovers_.push_back(JoinPath(folder_, name));
}

void Autosaves::Follow(std::span<const std::unique_ptr<OpenFile>> files, bool writes)
{
    std::erase_if(copies_, [&](const auto& copy) {
        const auto isItsOwner = [&](const auto& file) { return file->GetPath() == copy.first && file->IsDirty(); };
        return std::ranges::none_of(files, isItsOwner) && RemovePath(copy.second.file);
    });
    for (const std::unique_ptr<OpenFile>& file : files)
    {
        if (!writes || !lock_ || !file->IsDirty())
            continue;
        Copy& copy = copies_[file->GetPath()];
        // A leftover that has not been decided on keeps its name.
        for (int number = 1; copy.file.empty(); ++number)
            if (std::string name = Format("{}/{}.{}.json", folder_, GetFileName(file->GetPath()), number);
                !IsFile(name))
                copy.file = std::move(name);
        if (const std::uint64_t state = file->GetDocument().GetState(); std::exchange(copy.state, state) == state)
            continue;
        Json json = Json::Object();
        json.Add("FormatVersion", FormatVersion);
        json.Add("Path", file->GetPath());
        json.Add("Size", file->GetStamp().size);
        json.Add("Modified", file->GetStamp().modifiedNanoseconds);
        json.Add("Text", DecodeText(file->GetDocument().ToBytes(), "").value_or(""));
        if (const Result<> written = WriteFile(copy.file, json.ToText()); !written)
            LogWarning("{} was not autosaved: {}", file->GetPath(), written.error().message);
    }
}

Result<std::unique_ptr<OpenFile>> Autosaves::Read(const std::string& leftover, const ContentIndex& content,
                                                  const std::string& projectFile)
{
    const Json json = LN_TRY(Json::Parse(LN_TRY(ReadFile(leftover, 2 * detail::MaxMapFileSize)), leftover));
    JsonFields fields = LN_TRY(JsonFields::Open(json, leftover, "an autosave"));
    LN_TRY(fields.ReadFormatVersion(FormatVersion));
    // The project may have been moved since.
    const std::string saved = LN_TRY(fields.Require("Path"));
    const std::string path = FindDocumentKind(saved) == DocumentKind::Project ? projectFile : saved;
    const std::string file = path == projectFile ? path : content.ToDisk(path);
    if (file.empty())
        return BadInput("{}: {} is not in the project's or an enabled plugin's content", leftover, path);
    const FileStamp stamp{static_cast<std::uint64_t>(GetAt(json, {"Size"}).AsInteger()),
                          GetAt(json, {"Modified"}).AsInteger()};
    return OpenFile::Restore(path, file, LN_TRY(fields.Require("Text")), stamp);
}
}
