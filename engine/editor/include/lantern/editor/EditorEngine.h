#pragma once

#include <lantern/core/Json.h>
#include <lantern/engine/Engine.h>

namespace lantern
{
namespace editor
{
class EditorModule;
class Session;
}

/// The engine of `lantern edit`, and all that a plugin needs to extend it, from the boot step Editor on. Whatever an
/// owner adds goes when it does. Draw with Dear ImGui, from <imgui.h>. Game thread only.
LN_CLASS()
class EDITOR_API EditorEngine final : public Engine
{
    LN_BODY(EditorEngine)
public:
    /// Null in a game, and in an editor without a picture.
    [[nodiscard]] static EditorEngine* Of(Engine& engine) { return Cast<EditorEngine>(&engine); }

    /// A tab. `draw` runs in each frame in which it shows, and must change no file: leave that to Later.
    template <LifetimeOwner Owner>
    void AddPanel(const Owner& owner, const std::string& title, std::function<void()> draw)
    {
        AddOwnedPanel(owner.GetLifetime(), title, std::move(draw));
    }
    /// `path` is like "Tools/Drop to floor". The user is shown an error.
    template <LifetimeOwner Owner>
    void AddMenuItem(const Owner& owner, const std::string& path, std::function<Result<>()> run)
    {
        AddOwnedMenuItem(owner.GetLifetime(), path, std::move(run));
    }
    /// Takes the place of the control for a "Class.Property", or for every property of a type, by its name. It gets
    /// the value as a map holds it, and returns true if it changed that.
    template <LifetimeOwner Owner>
    void AddPropertyEditor(const Owner& owner, const std::string& subject, std::function<bool(Json& value)> edit)
    {
        AddOwnedPropertyEditor(owner.GetLifetime(), subject, std::move(edit));
    }

    /// The world of the file in front, or null. Only look at it: its actors are made anew when their entries change.
    [[nodiscard]] World* GetEditedWorld() const;
    /// Differs whenever that world has changed.
    [[nodiscard]] std::uint64_t GetRevision() const;
    /// The one that was selected last comes last.
    [[nodiscard]] std::vector<Actor*> GetSelection() const;
    void Select(std::span<const Name> actors);

    /// An actor as the file holds it; docs/maps.md has the form. Null if there is none.
    [[nodiscard]] Json GetEntry(Name actor) const;
    /// Each is one step to undo, named `title`. After an error, and during play, nothing has changed.
    /// A new name adds an actor, and a null entry removes one.
    [[nodiscard]] Result<> SetEntries(const std::string& title, std::span<const std::pair<Name, Json>> entries);
    [[nodiscard]] Result<> SetTransforms(const std::string& title, std::span<const std::pair<Name, Transform>> places);
    /// Runs once the panels have been drawn. The user is shown an error.
    void Later(std::function<Result<>()> work);

private:
    friend class editor::EditorModule;

    [[nodiscard]] editor::Session& GetSession() const;
    void AddOwnedPanel(LifetimeId owner, const std::string& title, std::function<void()> draw);
    void AddOwnedMenuItem(LifetimeId owner, const std::string& path, std::function<Result<>()> run);
    void AddOwnedPropertyEditor(LifetimeId owner, const std::string& subject, std::function<bool(Json&)> edit);

    editor::Session* session_ = nullptr;
};
}
