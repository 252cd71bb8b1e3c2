#pragma once

#include "TestRules.h"
#include "TestSupport.h"

#include <lantern/testing/TestGame.h>

namespace lantern::test
{
/// Three maps, the first with start spots along X: 0 and 10 plain, 20 and 30 for the blue team.
struct WitnessedGame : TestGame
{
    explicit WitnessedGame(const std::string& options = "?game=WalkingMode")
        : TestGame({.url = "Yard" + options,
                    .settings = {{"Engine.GameInstanceClass", "Witness"}},
                    .content = {{"Yard.lmap", R"({"Actors": {
                        "A": {"Class": "PlayerStart"},
                        "B": {"Class": "PlayerStart", "Location": [10, 0, 0]},
                        "C": {"Class": "PlayerStart", "Location": [20, 0, 0], "StartTag": "Blue"},
                        "D": {"Class": "PlayerStart", "Location": [30, 0, 0], "StartTag": "Blue"}}})"},
                                {"Maps/Hall.lmap", "{}"},
                                {"Placed.lmap", R"({"Actors": {
                        "Guard": {"Class": "Walker", "AiControllerClass": "AIController"},
                        "Hero": {"Class": "Walker", "AutoPossessPlayer": 0, "Location": [7, 0, 0]}}})"}},
                    .workers = 0})
    {
    }
    // A test's hook refers to its locals, which go before the game does.
    ~WitnessedGame() { GetWitness().onHook = nullptr; }
    WitnessedGame(const WitnessedGame&) = delete;
    WitnessedGame& operator=(const WitnessedGame&) = delete;

    [[nodiscard]] Witness& GetWitness() const { return GetGameInstance<Witness>(); }
    std::vector<std::string> TakeNotes() const { return GetWitness().TakeNotes(); }
    PlayerController& Join(std::string_view options = {}) const
    {
        return *Must(GetGameInstance().AddLocalPlayer(options))->GetController();
    }
    Bot& AddBot()
    {
        Bot& bot = Spawn<Bot>();
        GetMode().RestartPlayer(bot);
        return bot;
    }
    template <class T>
    [[nodiscard]] int Count() const
    {
        int count = 0;
        GetWorld().ForEach<T>([&](const T&) { ++count; });
        return count;
    }
};
}
