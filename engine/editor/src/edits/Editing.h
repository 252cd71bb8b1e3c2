#pragma once

#include "src/documents/OpenFile.h"
#include "src/edits/References.h"
#include "src/stage/Stage.h"

namespace lantern::editor
{
/// One step of changes to the file that the stage shows. If any of them fails, the caller takes them all back.
class EDITOR_API Editing
{
public:
    /// `follow` brings the stage up to date with the document.
    Editing(OpenFile& edited, const Stage& stage, const ClassRegistry& classes, std::function<Result<>()> follow)
        : file(edited), document(edited.GetDocument()), stage_(stage), classes_(classes), follow_(std::move(follow))
    {
    }

    /// Each of these selects what it adds. A number makes a name unique.
    Result<std::string> Add(const std::string& name, const Json& entry);
    /// With its lowest point there.
    Result<> AddAt(const std::string& name, const Json& entry, const Vec3& location);
    Result<> AddClassAt(const std::string& className, const Vec3& location);
    /// They, and all that hangs from them.
    [[nodiscard]] std::set<std::string> ListWithAttached(const std::set<std::string>& names) const;
    /// The text of a map that holds them, and all that hangs from them.
    [[nodiscard]] Result<std::string> Copy(const std::set<std::string>& names) const;
    /// References among them follow their new names, and those to actors that this map lacks are cleared.
    Result<> Paste(std::string_view text);

    /// What hangs from them stays where it is, and references to them are cleared.
    Result<> Remove(const std::set<std::string>& names);
    Result<> Rename(const std::string& from, const std::string& to);
    /// It stays where it is. An empty parent detaches it.
    Result<> Attach(const std::string& name, const std::string& parent);
    Result<> SetWorldTransform(const std::string& name, const Transform& transform);

    /// An empty `component` is the actor itself. No value goes back to the default.
    Result<> SetProperty(const std::string& name, const std::string& component, const std::string& property,
                         const std::optional<Json>& value);
    Result<> AddComponent(const std::string& name, const std::string& className);
    Result<> RemoveComponent(const std::string& name, const std::string& component);
    Result<> RenameComponent(const std::string& name, const std::string& from, const std::string& to);

    /// What a Blueprint that is made from the actor holds: all but its place and its references to other actors.
    [[nodiscard]] Result<Json> DescribeAsBlueprint(const std::string& name) const;
    Result<> ReplaceWithBlueprint(const std::string& name, const std::string& className);

    [[nodiscard]] Result<> Follow() const { return follow_(); }

    OpenFile& file;
    Document& document;

private:
    [[nodiscard]] Result<Json> GetEntry(const std::string& name) const;
    [[nodiscard]] Result<Actor*> GetPlaced(const std::string& name) const;
    [[nodiscard]] Result<> RequireMap() const;
    [[nodiscard]] std::string MakeUnique(const std::string& name, const std::set<std::string>& alsoTaken = {}) const;
    [[nodiscard]] static Json WithPlace(Json entry, const SceneComponent& part, const Transform& relative);
    /// A text in a missing class's hands that looks like a reference is changed too, but never cleared. Both warn.
    [[nodiscard]] Json MendReferences(const std::string& holder, const Json& entry, ReferenceChange change) const;
    /// In each entry that holds a text for which `mayMatter` is true. Both get a soft handle into this map without the
    /// map's path.
    void ChangeAllReferences(FunctionRef<bool(const std::string&)> mayMatter, ReferenceChange change);
    /// Takes a component that the entry added out of it, with all references to it.
    void DropComponent(const std::string& name, Json entry, const std::string& component);
    /// Drops one that others may hang from, and leaves those where they are.
    [[nodiscard]] Result<> DropSceneComponent(const std::string& name, const SceneComponent& dropped);
    /// The members of its entry that refer to other actors, and all the rest.
    [[nodiscard]] std::pair<Json, Json> SplitOffReferences(const Json& entry) const;

    const Stage& stage_;
    const ClassRegistry& classes_;
    std::function<Result<>()> follow_;
};

/// The name of an actor or a component.
[[nodiscard]] Result<> CheckName(const std::string& name);
/// Where a property of an actor or its component is, or would be, in its entry.
[[nodiscard]] JsonPath FindPropertyPath(const Json& entry, const Actor* actor, const std::string& component,
                                        const std::string& property);
}
