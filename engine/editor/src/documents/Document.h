#pragma once

#include "src/json/JsonEdit.h"

#include <deque>
#include <functional>
#include <map>
#include <memory>
#include <set>
#include <unordered_map>

namespace lantern::editor
{
enum class DocumentKind : std::uint8_t
{
    Map,
    Blueprint,
    Material,
    Input,
    Project,
};

/// By the path's extension. None for a file that the editor does not edit.
[[nodiscard]] std::optional<DocumentKind> FindDocumentKind(std::string_view path);
[[nodiscard]] int GetNewestVersion(DocumentKind kind);

/// A JSON file as it is being edited, with its history. It is the truth, and a world is only a view of it, so what the
/// engine cannot read is never lost. A map's actors are records of their own, and so is a Blueprint's one actor.
class EDITOR_API Document
{
public:
    static constexpr std::size_t MaxSteps = 10'000;
    static inline const std::string BlueprintActor = "Self";
    /// The values from before the changes, by actor; the empty name is the header.
    using Changes = std::map<std::string, std::optional<Json>>;

    /// Fails for what is no JSON of the right shape, or is of a newer version. `file` is for the messages.
    [[nodiscard]] static Result<std::unique_ptr<Document>> Parse(DocumentKind kind, std::string bytes,
                                                                 const std::string& file);

    [[nodiscard]] DocumentKind GetKind() const { return kind_; }
    [[nodiscard]] Json ToJson() const;
    /// The bytes that it was read from, with only the edits changed.
    [[nodiscard]] std::string ToBytes() const;
    /// Gives the same later and on any thread, as of now. Making it copies no entry.
    [[nodiscard]] std::function<std::string()> TakeSnapshot() const;

    /// All but the actors.
    [[nodiscard]] const Json& GetHeader() const { return *records_.at("").value; }
    [[nodiscard]] const Json* FindActor(const std::string& name) const;
    [[nodiscard]] std::size_t CountActors() const { return order_.size(); }
    /// In the file's order. `visit` may change actors, but not add or remove any.
    void ForEachActor(FunctionRef<void(const std::string& name, const Json& entry)> visit) const;

    /// Each is a part of the step that the next Commit or Rollback ends.
    void SetHeader(Json header) { Change("", Record{std::make_shared<const Json>(std::move(header)), 0}); }
    /// What ToJson gives, changed; for a map, what GetHeader gives.
    void Assign(Json whole);
    void SetActor(const std::string& name, std::optional<Json> entry);
    void RenameActor(const std::string& from, const std::string& to);
    /// Steps of one title and one `gesture` other than 0 become one, as those of a drag do.
    void Commit(const std::string& title, std::uint64_t gesture);
    void Rollback();

    /// Empty if there is no such step.
    [[nodiscard]] std::string GetUndoTitle() const { return done_ > 0 ? steps_[done_ - 1].title : ""; }
    [[nodiscard]] std::string GetRedoTitle() const { return done_ < steps_.size() ? steps_[done_].title : ""; }
    /// Each gives the actors that the step touched and that exist now.
    std::set<std::string> Undo();
    std::set<std::string> Redo();

    /// The same number means the same content, also after an undo.
    [[nodiscard]] std::uint64_t GetState() const { return done_ > 0 ? steps_[done_ - 1].state : firstState_; }
    /// Differs once an actor has come, gone, or got another class or parent.
    [[nodiscard]] std::uint64_t GetOutlineState() const { return outlineState_; }
    [[nodiscard]] Changes TakeChanges() { return std::exchange(changes_, {}); }

private:
    struct Record
    {
        std::shared_ptr<const Json> value; ///< Shared with snapshots.
        std::uint64_t place = 0;
    };
    using Records = std::map<std::string, std::optional<Record>>;
    struct Step
    {
        std::string title;
        std::uint64_t gesture = 0;
        std::uint64_t state = 0;
        Records others; ///< As they are on the other side of the step.
    };

    Document(DocumentKind kind, std::string bytes);
    void Change(const std::string& name, std::optional<Record> record);
    std::optional<Record> Exchange(const std::string& name, std::optional<Record> record);
    std::set<std::string> Cross(Records& others);

    DocumentKind kind_;
    std::shared_ptr<const std::string> bytes_;
    std::unordered_map<std::string, Record> records_;
    /// By place, with the entries at hand so that a walk over a large map looks none up.
    std::map<std::uint64_t, std::pair<std::string, const Json*>> order_;
    std::uint64_t lastPlace_ = 0;
    Records pending_;
    std::deque<Step> steps_;
    std::size_t done_ = 0;
    Changes changes_;
    std::uint64_t firstState_;
    std::uint64_t outlineState_;
};
}
