#include "src/documents/OpenFile.h"

#include <lantern/world/detail/MapFiles.h>

namespace lantern::editor
{
Result<std::unique_ptr<OpenFile>> OpenFile::Open(const std::string& path, const std::string& file)
{
    std::unique_ptr<OpenFile> opened(new OpenFile(path, file));
    LN_TRY(opened->Reload());
    opened->showsGraph = opened->document_->GetHeader().Find("Graph") != nullptr;
    return opened;
}

Result<std::unique_ptr<OpenFile>> OpenFile::Restore(const std::string& path, const std::string& file, std::string bytes,
                                                    FileStamp stamp)
{
    const std::optional<DocumentKind> kind = FindDocumentKind(path);
    if (!kind)
        return BadInput("{}: the editor does not edit such a file", path);
    std::unique_ptr<OpenFile> opened(new OpenFile(path, file));
    opened->document_ = LN_TRY(Document::Parse(*kind, std::move(bytes), file));
    opened->stamp_ = stamp;
    return opened;
}

Result<> OpenFile::Reload()
{
    const std::optional<DocumentKind> kind = FindDocumentKind(path_);
    if (!kind)
        return BadInput("{}: the editor opens maps, Blueprints, materials and input contexts", path_);
    const FileStamp stamp = GetFileStamp(file_).value_or({});
    std::string bytes = LN_TRY(ReadFile(file_, detail::MaxMapFileSize));
    const std::size_t hash = std::hash<std::string>()(bytes);
    document_ = LN_TRY(Document::Parse(*kind, std::move(bytes), file_));
    savedState_ = document_->GetState();
    stamp_ = stamp;
    diskHash_ = hash;
    isGone_ = false;
    return {};
}

OpenFile::Disk OpenFile::CheckDisk()
{
    const FileStamp stamp = GetFileStamp(file_).value_or({});
    if (stamp == stamp_)
        return Disk::Same;
    isGone_ = !IsFile(file_);
    if (isGone_)
    {
        stamp_ = {};
        reportedStamp.reset();
        return Disk::Gone;
    }
    // Version control often writes a file again as it was.
    if (stamp == reportedStamp ||
        std::hash<std::string>()(ReadFile(file_, detail::MaxMapFileSize).value_or("")) != diskHash_)
        return Disk::Changed;
    stamp_ = stamp;
    return Disk::Same;
}

Result<> OpenFile::Save()
{
    if (CheckDisk() == Disk::Changed)
    {
        reportedStamp.reset();
        return Failure("{}: it was not saved, since it has changed on disk", file_);
    }
    if (!IsDirty())
        return {};
    const std::string bytes = document_->ToBytes();
    LN_TRY(WriteFile(file_, bytes));
    savedState_ = document_->GetState();
    stamp_ = LN_TRY(GetFileStamp(file_));
    diskHash_ = std::hash<std::string>()(bytes);
    isGone_ = false;
    return {};
}

Result<> OpenFile::Overrule(const std::string& backup)
{
    const FileStamp stamp = LN_TRY(GetFileStamp(file_));
    const std::string bytes = LN_TRY(ReadFile(file_, detail::MaxMapFileSize));
    if (GetAt(Json::Parse(bytes, file_).value_or({}), {"FormatVersion"}).AsNumber() > GetNewestVersion(GetKind()))
        return BadInput("{}: it is now of a newer version, and is left untouched; save yours under another name",
                        file_);
    LN_TRY(WriteFile(backup, bytes));
    stamp_ = stamp;
    savedState_ = 0;
    return {};
}
}
