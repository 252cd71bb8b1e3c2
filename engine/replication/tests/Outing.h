#pragma once

#include "NetActors.h"
#include "TestSupport.h"

#include <lantern/testing/TestNetwork.h>

namespace lantern::test
{
/// 150 ms there and back.
inline constexpr net::LinkConditions PoorLink{0.075, 0.03, 0.05, 0};
inline constexpr net::LinkConditions AwfulLink{0.5, 0.1, 0.25, 0.25};

inline TestOptions GetOutingOptions(const std::string& url)
{
    return {.url = url + "?game=HikingMode",
            .settings = {{"Engine.GameInstanceClass", "Diary"}},
            .content = {{"Camp.lmap", R"({"Actors": {"Chest": {"Class": "Crate", "Serial": -1, "Count": 3},
                            "Barrel": {"Class": "Crate", "Serial": -2},
                            "Far": {"Class": "Crate", "Serial": -3, "Location": [1000, 0, 0]},
                            "Start": {"Class": "PlayerStart", "Rotation": [0, 90, 0]}}})"},
                        {"Hill.lmap", R"({"Actors": {"Cairn": {"Class": "Crate", "Serial": -4}}})"},
                        {"Cave.lmap", R"({"Actors": {"Hoard": {"Class": "Crate", "Serial": -5}}})"},
                        {"Empty.lmap", "{}"},
                        {"Big.lclass", R"({"Parent": "Crate", "Defaults": {"Scale": [2, 2, 2]}})"},
                        {"OtherMode.lclass",
                         R"({"Parent": "HikingMode", "Defaults": {"PlayerControllerClass": "OtherController"}})"}},
            .workers = 0};
}

/// A server in the camp, and whoever joins it.
struct Outing : TestNetwork
{
    explicit Outing(const std::string& url = "Camp", const net::LinkConditions& link = {}, std::uint64_t seed = 1)
        : TestNetwork(GetOutingOptions(url), link, seed), server(GetServer())
    {
        SetTerminalLogLevel(LogLevel::Error);
    }

    template <class T = Crate>
    T& Add(int serial, const Vec3& location = Vec3(0), const Actor* owner = nullptr) const
    {
        T& crate = *server.GetWorld().SpawnActor<T>({location}, owner);
        crate.serial = serial;
        return crate;
    }
    /// The server's controller of that client.
    [[nodiscard]] PlayerController& GetOwn(const TestGame& client) const
    {
        const std::string identity = client.GetGameInstance().GetOnlineSession().GetPlayerIdentity();
        PlayerController* found = nullptr;
        server.GetWorld().ForEach<PlayerController>([&](PlayerController& each) {
            if (const auto* remote = Cast<RemotePlayer>(each.GetPlayer());
                remote && remote->GetLogin().identity == identity)
                found = &each;
        });
        LN_VERIFY(found, "The server has no such player");
        return *found;
    }

    TestGame& server;
};

/// Null unless it has begun play there.
inline Crate* FindCrate(const TestGame& game, int serial)
{
    Crate* found = nullptr;
    game.GetWorld().ForEach<Crate>(
        [&](Crate& each) { found = each.serial == serial && each.HasBegunPlay() ? &each : found; });
    return found;
}

inline std::vector<std::string> TakeDiary(const TestGame& game)
{
    return std::exchange(game.GetGameInstance<Diary>().notes, {});
}

inline bool IsStillIn(const TestGame& client)
{
    return client.GetGameInstance<Diary>().ends.empty() && client.GetGameInstance().GetNetMode() == NetMode::Client;
}

inline std::string GetMapOf(const TestGame& game)
{
    return game.GetEngine().GetWorld() ? game.GetWorld().GetPersistentLevel().GetPath() : "";
}
}
