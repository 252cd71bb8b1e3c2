#pragma once

#include <lantern/gameplay/InputContext.h>

#include <optional>

namespace lantern::detail
{
/// What one player has rebound, and the file that keeps it. Entries that the game no longer has are kept.
class SavedBindings
{
public:
    /// A file that cannot be read is a warning, since it must not keep the game from starting.
    SavedBindings(std::vector<InputContext> defaults, std::string file);

    [[nodiscard]] Result<> Rebind(Name context, InputContext::Action action);
    [[nodiscard]] Result<> Rebind(Name context, InputContext::Axis axis);
    void Reset() { changes_.clear(); }
    [[nodiscard]] Result<> Save() const;

    /// The defaults with the player's changes.
    [[nodiscard]] std::vector<InputContext> Apply() const;

private:
    [[nodiscard]] Result<> Load();
    template <class Entry>
    Result<> Change(Name context, std::vector<Entry> InputContext::* list, std::string_view kind, Entry entry);

    std::vector<InputContext> defaults_;
    std::vector<InputContext> changes_;
    std::string file_;
    std::optional<Error> refusal_; ///< Why the file must stay as it is.
};
}
