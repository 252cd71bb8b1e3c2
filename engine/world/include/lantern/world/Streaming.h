#pragma once

#include <lantern/core/Delegate.h>
#include <lantern/object/AssetPath.h>
#include <lantern/world/World.h>

namespace lantern
{
/// Brings levels and models into a world while it plays. Any hook may ask; what it asks for happens at the start of
/// a later frame, in the order asked, also during a pause. Game thread only.
class WORLD_API Streaming
{
public:
    /// How many actors of a level are made, or given their properties, in one frame.
    static constexpr std::size_t ActorsPerFrame = 500;

    /// Adds a map, like "/Game/Maps/Cave", and its sublevels. Its actors stay hidden until all of them and their
    /// models are there, and then go through the lifecycle together. Asking twice is the same as once.
    void LoadLevel(std::string_view path);
    /// Ends its actors with RemovedFromWorld, or gives up loading it. What they spawned stays.
    void UnloadLevel(std::string_view path);
    /// From LoadLevel until onLevelLoaded or onLevelFailed.
    [[nodiscard]] bool IsLoading(std::string_view path) const;

    /// Calls back with a path that can be used with no wait. The model stays loaded while `owner` lives.
    template <LifetimeOwner Owner>
    void LoadModel(const Owner& owner, SoftAssetPath path, std::function<void(Result<AssetPath>)> onLoaded)
    {
        LoadOwnedModel(owner.GetLifetime(), path, std::move(onLoaded));
    }

    /// Makes the next frame wait for all that has been asked for: for a teleport, a loading screen or a test.
    void Flush() { wantsFlush_ = true; }

    /// Each has the path that LoadLevel was given.
    Delegate<Level&> onLevelLoaded;
    Delegate<const std::string&> onLevelUnloaded;
    /// Nothing of the level is left in the world. The error is also logged.
    Delegate<const std::string&, const Error&> onLevelFailed;

    // For the engine only.

    explicit Streaming(World& world);
    ~Streaming();
    Streaming(const Streaming&) = delete;
    Streaming& operator=(const Streaming&) = delete;

private:
    friend class World;
    friend class WorldDriver;
    struct LevelRequest;
    struct ModelRequest;

    void LoadOwnedModel(LifetimeId owner, SoftAssetPath path, std::function<void(Result<AssetPath>)> onLoaded);
    void Update();
    void UpdateModels(bool waits);
    void DropUnwanted(bool waits);
    /// True once the level is ready to be shown.
    Result<bool> Advance(LevelRequest& request, bool waits);
    Result<bool> ReadActors(LevelRequest& request, std::size_t actorCount);
    void Show(LevelRequest& request);
    void Drop(const LevelRequest& request);
    void ForgetLevels();
    [[nodiscard]] LevelRequest* FindRequest(std::string_view path) const;

    World& world_;
    std::vector<std::unique_ptr<LevelRequest>> levels_;
    std::vector<std::unique_ptr<ModelRequest>> models_;
    bool wantsFlush_ = false;
};
}
