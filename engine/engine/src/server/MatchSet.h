#pragma once

#include <lantern/engine/Engine.h>

namespace lantern
{
/// A dedicated server's matches as a whole, and the command that addresses one.
class MatchSet
{
public:
    explicit MatchSet(Engine& engine) : engine_(engine) {}

    Result<> AddCommands();
    /// Those that have not ended.
    [[nodiscard]] std::vector<WorldContext*> List() const;
    [[nodiscard]] bool AreReady() const;
    [[nodiscard]] GameInstance* GetAddressedGame() const;

private:
    [[nodiscard]] std::string Describe() const;
    Result<std::string> Execute(std::span<const std::string> words);

    Engine& engine_;
    GameInstance* addressed_ = nullptr;
    Lifetime lifetime_;
};
}
