#pragma once

#include "src/documents/Document.h"
#include "src/viewport/Camera.h"

#include <lantern/core/Files.h>

namespace lantern::editor
{
/// A document with its place on disk, and how it is being looked at.
class EDITOR_API OpenFile
{
public:
    enum class Disk : std::uint8_t
    {
        Same,
        Changed,
        Gone,
    };

    /// `path` is like /Game/Maps/Arena.lmap, and for the project's own file the same as `file`.
    [[nodiscard]] static Result<std::unique_ptr<OpenFile>> Open(const std::string& path, const std::string& file);
    /// With the bytes of an autosave, which was made while the file had `stamp`.
    [[nodiscard]] static Result<std::unique_ptr<OpenFile>> Restore(const std::string& path, const std::string& file,
                                                                   std::string bytes, FileStamp stamp);

    [[nodiscard]] const std::string& GetPath() const { return path_; }
    [[nodiscard]] const std::string& GetFile() const { return file_; }
    [[nodiscard]] Document& GetDocument() const { return *document_; }
    [[nodiscard]] DocumentKind GetKind() const { return document_->GetKind(); }
    [[nodiscard]] bool IsDirty() const { return isGone_ || document_->GetState() != savedState_; }
    [[nodiscard]] FileStamp GetStamp() const { return stamp_; }

    /// A file that has gone leaves the document unsaved until it is back, and is reported once.
    [[nodiscard]] Disk CheckDisk();
    /// In one step. Fails if someone else has changed the file, until Reload or Overrule.
    [[nodiscard]] Result<> Save();
    /// Drops the edits and their history. On an error nothing changes.
    [[nodiscard]] Result<> Reload();
    /// Lets Save replace what someone else wrote, which is first copied to `backup`, unless it is of a newer version.
    [[nodiscard]] Result<> Overrule(const std::string& backup);

    std::set<std::string> selection;
    std::string lastSelected; ///< The one that the details and the gizmo show.
    std::optional<Camera> camera;
    bool showsGraph = false;                ///< Of a Blueprint, in the place of its picture.
    std::optional<FileStamp> reportedStamp; ///< Of a change on disk that the user has been told of.

private:
    OpenFile(std::string path, std::string file) : path_(std::move(path)), file_(std::move(file)) {}

    std::string path_;
    std::string file_;
    std::unique_ptr<Document> document_;
    std::uint64_t savedState_ = 0;
    FileStamp stamp_;
    std::size_t diskHash_ = 0;
    bool isGone_ = false;
};
}
