#pragma once

#include <lantern/engine/Engine.h>
#include <lantern/modules/detail/Descriptors.h>
#include <lantern/world/detail/WorldDriver.h>

namespace lantern
{
/// A GameInstance and whichever world it is in: the one place where maps are loaded.
class WorldContext
{
public:
    WorldContext(Engine& engine, const Class& gameInstanceClass);
    ~WorldContext();
    WorldContext(const WorldContext&) = delete;
    WorldContext& operator=(const WorldContext&) = delete;

    /// Calls the GameInstance's Init, and gives it a viewport and a local player where there are such.
    Result<> Init();
    /// Its GameInstance's and local players' subsystems, with the base class of each set.
    void ForEachSubsystemSet(FunctionRef<void(SubsystemSet&, Object& owner, const Class& base)> visit) const;

    [[nodiscard]] GameInstance& GetGameInstance() const { return game_; }
    /// Null while there is no world.
    [[nodiscard]] WorldDriver* GetDriver() const { return driver_.get(); }

    /// Travels now, so never from a hook. On bad input the present world goes on.
    Result<> Browse(std::string_view text);
    void EndWorld(EndPlayReason reason);
    /// Does what the game asked for since the last frame.
    void ApplyRequests();

private:
    [[nodiscard]] Result<std::string> ResolveMap(const std::string& name) const;
    [[nodiscard]] Result<const Class*> ChooseGameMode(const World& world, const Url& url) const;
    [[nodiscard]] Result<> Rehearse(const Url& url) const;
    Result<> LoadMap(const Url& url);
    Result<> BuildWorld(const Url& url);

    Engine& engine_;
    const ProjectDescriptor& project_;
    GameInstance& game_;
    std::unique_ptr<WorldDriver> driver_;
    bool hasInitialized_ = false;
};
}
