#pragma once

#include "EngineFixture.h"
#include "TestSaves.h"

namespace lantern::test
{
struct Saves : Game
{
    static constexpr std::string_view File = "Saved/SaveGames/Slot.lsave";

    Saves()
    {
        releasedVersion = SavedItem::version = 1;
        Start();
    }
    ~Saves() override { releasedVersion = SavedItem::version = 1; }

    void Restart()
    {
        application.reset();
        Start();
    }
    [[nodiscard]] SaveSlots& GetSlots() const { return GetSaveSlots(GetWorld()); }
    [[nodiscard]] Progress& Make(int score) const
    {
        auto& progress = NewObject<Progress>(GetGame());
        progress.score = score;
        return progress;
    }
    [[nodiscard]] Result<> Save(int score) const { return GetSlots().Save(Make(score), "Slot"); }
    /// 0 for an empty slot.
    [[nodiscard]] int LoadScore() const { return Must(GetSlots().LoadOrCreate<Progress>("Slot"))->score; }
    void Damage(std::string_view file) const
    {
        std::string bytes = folder.Read(file);
        bytes[bytes.size() / 2] ^= 1;
        folder.Write(file, bytes);
    }
};
}
