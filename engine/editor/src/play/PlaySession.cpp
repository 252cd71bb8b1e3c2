#include "src/play/PlaySession.h"

#include <lantern/core/FileSystem.h>
#include <lantern/core/Files.h>
#include <lantern/core/Log.h>
#include <lantern/gameplay/detail/InputStage.h>
#include <lantern/modules/detail/LoadPlan.h>
#include <lantern/object/GarbageCollector.h>
#include <lantern/scene/detail/AudioScene.h>

namespace lantern::editor
{
namespace
{
Result<> ReadInputAgain(const Services& services)
{
    std::vector<std::string> mounts{"/Engine"};
    for (const PluginDescriptor& plugin : services.Get<const LoadPlan>().plugins)
        if (plugin.containsContent)
            mounts.push_back("/" + plugin.name);
    mounts.emplace_back("/Game");
    services.Get<detail::InputDefinitions>().contexts =
        LN_TRY(detail::InputDefinitions::Read(services.Get<FileSystem>(), mounts));
    return {};
}
}

Result<> PlaySession::Start(const std::string& map)
{
    if (IsActive())
        return BadInput("a game is being played already");
    LN_TRY(ReadInputAgain(engine_.GetServices()));
    engine_.onTravelFailed.Add(listening_.emplace(), [this](GameInstance& game, const Error&) {
        if (!game.GetWorld() && &game == host_.Get())
            Stop();
    });
    const Result<> started = AddGames(map);
    if (!started)
        Stop();
    else
        LogInfo("Play has begun");
    return started;
}

Result<> PlaySession::AddGames(const std::string& map)
{
    const PlayMode mode = preferences_.playMode;
    if (mode == PlayMode::Standalone)
        return Add("Game", map, false);

    usualNetwork_ = &engine_.GetServices().Get<net::Network>();
    network_ = std::make_unique<net::MemoryNetwork>();
    traffic_ = {};
    network_->tap = [this](const net::Address& from, const net::Address&, const std::vector<std::uint8_t>& datagram) {
        (from.port == Url::DefaultPort ? traffic_.fromServer : traffic_.toServer) += datagram.size();
        return true;
    };
    engine_.SetService<net::Network>(network_.get());

    // The engine's first game is the one that is heard, so that is a player's.
    const std::string hosted = Format("{}?listen?Port={}", map, Url::DefaultPort);
    if (mode == PlayMode::ListenServer)
        LN_TRY(Add("Host", hosted + "?Name=Host", false));
    for (int number = 1; number <= preferences_.clients; ++number)
        LN_TRY(
            Add(Format("Client {}", number), Format("127.0.0.1:{}?Name=Client%20{}", Url::DefaultPort, number), false));
    return mode == PlayMode::DedicatedServer ? Add("Server", hosted, true) : Result<>();
}

Result<> PlaySession::Add(std::string title, const std::string& url, bool isDedicated)
{
    games_.push_back({.title = std::move(title), .area = area_});
    isAdding_ = true;
    const Result<GameInstance*> game = engine_.AddGame(url, {}, isDedicated);
    isAdding_ = false;
    if (!game)
        return std::unexpected(game.error());
    if (games_.back().screen)
        games_.back().screen->Start();
    if (games_.size() == 1)
        focused_ = *game;
    if (games_.size() == 1 || isDedicated)
        inspected_ = host_ = *game;
    return {};
}

Result<bool> PlaySession::OnGameStarting(GameInstance& game, Services& services)
{
    // Others are the game's own, such as its bots.
    if (!std::exchange(isAdding_, false))
        return false;
    Game& added = games_.back();
    added.instance = game;
    if (!game.IsDedicatedServer())
        added.screen = LN_TRY(
            detail::GameScreen::Create(game, services, area_, games_.size() * detail::GameScreen::TextureIdCount));
    return added.screen != nullptr;
}

void PlaySession::OnGameEnding(const GameInstance& game)
{
    for (const Game& each : games_)
        if (each.instance.Get() == &game && each.screen)
            each.screen->Stop();
}

void PlaySession::Stop()
{
    isStopping_ = IsActive();
    focused_ = nullptr;
    for (GameInstance* game : engine_.GetGames())
        game->RequestExitGame();
}

void PlaySession::Update(float dt)
{
    if (!IsActive())
        return;
    std::erase_if(games_, [this](const Game& game) {
        if (game.instance || !game.screen)
            return !game.instance;
        deadTextures_.append_range(game.screen->GetTextures());
        return true;
    });
    const bool hasPlayer = std::ranges::any_of(games_, [](const Game& game) { return game.screen != nullptr; });
    // The session lasts until the games that it did not add have gone too.
    if (games_.empty() && !engine_.GetGames().empty())
        games_.push_back({.title = "Other", .instance = engine_.GetGames().front()});
    if (isStopping_ || !host_ || !hasPlayer)
        Stop();
    if (IsActive())
    {
        FollowStep(dt);
        if (!network_)
            return;
        network_->SetConditions(
            {.delaySeconds = preferences_.lagMs / 2000.0, .loss = preferences_.lossPercent / 100.0});
        return network_->Advance(dt);
    }

    if (network_)
        engine_.SetService(usualNetwork_);
    network_.reset();
    listening_.reset();
    stepPhase_ = StepPhase::None;
    isPaused_ = isStopping_ = false;
    if (auto* sound = engine_.GetServices().Find<SoundOutput>())
        sound->PlayMusic({}, {});
    engine_.GetServices().Get<GarbageCollector>().RequestCollection();
    LogInfo("Play has ended");
}

void PlaySession::ForEachWorld(FunctionRef<void(World&)> visit) const
{
    for (const GameInstance* game : engine_.GetGames())
        if (World* world = game->GetWorld())
            visit(*world);
}

void PlaySession::SetPaused(bool isPaused)
{
    isPaused_ = isPaused;
    ForEachWorld([&](World& world) { world.SetPaused(isPaused); });
}

// The frame is stretched to one fixed step, or at a high frame rate most steps would move no body.
void PlaySession::FollowStep(float dt)
{
    for (const auto& [world, dilation] : std::exchange(dilations_, {}))
        if (world)
            world->SetTimeDilation(dilation);
    if (stepPhase_ == StepPhase::None)
        return;
    const bool runs = stepPhase_ == StepPhase::Asked;
    stepPhase_ = runs ? StepPhase::Running : StepPhase::None;
    isPaused_ = true;
    ForEachWorld([&](World& world) {
        world.SetPaused(!runs);
        if (!runs || dt <= 0)
            return;
        dilations_.emplace_back(world, world.GetTimeDilation());
        world.SetTimeDilation(World::FixedStepSeconds / dt);
    });
}

GameInstance* PlaySession::GetInspected() const
{
    return inspected_ ? inspected_.Get() : host_.Get();
}
}
