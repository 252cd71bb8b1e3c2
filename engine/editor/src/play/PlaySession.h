#pragma once

#include "src/Preferences.h"

#include <lantern/client/detail/GameScreen.h>
#include <lantern/engine/Engine.h>
#include <lantern/transport/MemoryNetwork.h>

namespace lantern::editor
{
/// The games that Play adds to the engine. A server and its clients meet on a network in memory.
class EDITOR_API PlaySession
{
public:
    struct Game
    {
        std::string title;
        Handle<GameInstance> instance;
        std::unique_ptr<detail::GameScreen> screen; ///< Null for a dedicated server.
        Rect area;
    };
    /// Bytes since the start.
    struct Traffic
    {
        std::uint64_t fromServer = 0;
        std::uint64_t toServer = 0;
    };

    PlaySession(Engine& engine, const EditorPreferences& preferences) : engine_(engine), preferences_(preferences) {}

    /// The games load the map in this frame or the next.
    [[nodiscard]] Result<> Start(const std::string& map);
    void Stop();
    void SetPaused(bool isPaused);
    /// Pauses after one more fixed step.
    void Step() { stepPhase_ = StepPhase::Asked; }
    /// It lasts until the last game has gone, which is a frame after Stop.
    [[nodiscard]] bool IsActive() const { return !games_.empty(); }
    [[nodiscard]] bool IsPaused() const { return isPaused_; }
    [[nodiscard]] bool IsNetworked() const { return network_ != nullptr; }
    [[nodiscard]] const Traffic& GetTraffic() const { return traffic_; }
    [[nodiscard]] std::span<const Game> GetGames() const { return games_; }

    /// The one that the outliner, the details and the console are about.
    [[nodiscard]] GameInstance* GetInspected() const;
    void Inspect(const GameInstance* game)
    {
        inspected_ = game;
        selected = nullptr;
    }
    /// The one that hears the keys, if any.
    [[nodiscard]] detail::GameScreen* GetFocusedScreen() const;
    void Focus(const GameInstance* game);
    /// Shares it out in tiles, each below a title of that height.
    void SetArea(const Rect& area, float titleHeight);

    void Update(float dt);
    /// True if a game takes it from the editor. With `isCovered`, a menu or dialog lies over the tiles.
    [[nodiscard]] bool TakeInput(const InputEvent& event, bool isCovered);
    void UpdateScreens(float dt);
    void AddViews(std::vector<detail::WorldView>& views) const;
    void Draw(Overlay& overlay);
    [[nodiscard]] Result<bool> OnGameStarting(GameInstance& game, Services& services);
    void OnGameEnding(const GameInstance& game);

    Handle<Actor> selected;

private:
    enum class StepPhase : std::uint8_t
    {
        None,
        Asked,
        Running,
    };

    Result<> AddGames(const std::string& map);
    Result<> Add(std::string title, const std::string& url, bool isDedicated);
    void FollowStep(float dt);
    void ForEachWorld(FunctionRef<void(World&)> visit) const;

    Engine& engine_;
    const EditorPreferences& preferences_;
    std::vector<Game> games_;
    std::unique_ptr<net::MemoryNetwork> network_;
    net::Network* usualNetwork_ = nullptr;
    Traffic traffic_;
    Handle<GameInstance> inspected_;
    Handle<GameInstance> focused_;
    Handle<GameInstance> host_;
    Rect area_{Vec2(0), Vec2(640, 360)};
    std::vector<OverlayTextureId> deadTextures_;
    std::vector<std::pair<Handle<World>, float>> dilations_; ///< From before a step.
    std::optional<Lifetime> listening_;
    StepPhase stepPhase_ = StepPhase::None;
    bool isAdding_ = false;
    bool isPaused_ = false;
    bool isStopping_ = false;
};
}
