#include "src/documents/Autosaves.h"

#include <lantern/core/Log.h>
#include <lantern/core/Text.h>
#include <lantern/core/Trace.h>
#include <lantern/world/detail/MapFiles.h>

#include <algorithm>

namespace lantern::editor
{
Autosaves::Autosaves(const std::string& root, TaskPool& pool) : pool_(pool)
{
    for (int slot = 1; folder_.empty() || IsFolder(Format("{}/{}", root, slot)); ++slot)
    {
        const std::string folder = Format("{}/{}", root, slot);
        auto lock = CreateFolders(folder).and_then([&] { return os::LockedFile::TryOpen(folder + "/.lock"); });
        if (!lock)
        {
            if (folder_.empty())
                LogWarning("Unsaved work cannot be autosaved: {}", lock.error().message);
            return;
        }
        const std::vector<std::string> names = ListFolder(folder);
        if (!*lock || (!folder_.empty() && names.empty()))
            continue;
        locks_.push_back(*std::move(lock));
        folder_ = folder_.empty() ? folder : folder_;
        for (const std::string& name : names)
            leftovers_.push_back(JoinPath(folder, name));
    }
}

void Autosaves::Tidy(std::span<const std::unique_ptr<OpenFile>> files)
{
    const auto isUnsaved = [&](const std::string& path) {
        return std::ranges::any_of(files, [&](const auto& file) { return file->GetPath() == path && file->IsDirty(); });
    };
    // A copy that is still being written must not outlast the save of its file either.
    if (job_ && (job_->IsDone() || !std::ranges::all_of(writes_, isUnsaved, &Write::path)))
        static_cast<void>(Finish());
    std::erase_if(copies_, [&](const auto& copy) { return !isUnsaved(copy.first) && RemovePath(copy.second.file); });
}

std::string Autosaves::ChooseFile(const std::string& path) const
{
    // A leftover that has not been decided on keeps its name.
    for (int number = 1;; ++number)
        if (std::string name = Format("{}/{}.{}.json", folder_, GetFileName(path), number);
            !IsFile(name) && std::ranges::none_of(writes_, [&](const Write& each) { return each.copy.file == name; }))
            return name;
}

void Autosaves::Begin(std::span<const std::unique_ptr<OpenFile>> files)
{
    const TraceScope trace("editor", "Autosave");
    static_cast<void>(Finish());
    Tidy(files);
    for (const std::unique_ptr<OpenFile>& file : files)
    {
        const std::string& path = file->GetPath();
        const Document& document = file->GetDocument();
        const auto old = copies_.find(path);
        if (folder_.empty() || !file->IsDirty() || (old != copies_.end() && old->second.state == document.GetState()))
            continue;
        writes_.push_back({path,
                           {old != copies_.end() ? old->second.file : ChooseFile(path), document.GetState()},
                           file->GetStamp(),
                           document.TakeSnapshot()});
    }
    if (writes_.empty())
        return;
    job_.emplace(pool_, [this](const std::atomic<bool>&) {
        for (Write& write : writes_)
        {
            Json json = Json::Object();
            json.Add("FormatVersion", FormatVersion);
            json.Add("Path", write.path);
            json.Add("Size", write.stamp.size);
            json.Add("Modified", write.stamp.modifiedNanoseconds);
            json.Add("Text", DecodeText(std::exchange(write.toBytes, nullptr)(), "").value_or(""));
            write.result = WriteFile(write.copy.file, json.ToText());
        }
    });
}

bool Autosaves::Finish()
{
    if (job_)
        job_->Wait();
    job_.reset();
    bool isWhole = !folder_.empty();
    for (const Write& write : std::exchange(writes_, {}))
    {
        if (write.result)
            copies_[write.path] = write.copy;
        else
            LogWarning("{} was not autosaved: {}", write.path, write.result.error().message);
        isWhole = isWhole && write.result;
    }
    return isWhole;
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
