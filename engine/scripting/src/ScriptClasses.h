#pragma once

#include "src/ScriptClass.h"

#include <lantern/core/Json.h>

namespace lantern::scripting
{
/// One engine's script classes.
class ScriptClasses
{
public:
    struct Limits
    {
        std::size_t spareBytes = 0;
        bool isOnline = false; ///< Other machines rely on what replicates.
    };

    explicit ScriptClasses(std::shared_ptr<Link> link) : link_(std::move(link)) {}

    /// Puts a compiled version in the place of the one that runs, if any. A failure changes nothing.
    [[nodiscard]] Result<> Load(const std::string& assembly, std::span<const std::string> libraries,
                                const Limits& limits);

private:
    struct Change
    {
        std::shared_ptr<ScriptClass> type;
        detail::RuntimeMembers members;
        bool isNew = false;
    };

    Result<std::vector<Change>> Plan(const Json& descriptions, const Limits& limits);
    Result<Change> Declare(const Json& description, const Class* parent, const Limits& limits);
    void NoteDeletions(std::span<const Change> changes);
    void Apply(std::vector<Change>& changes);

    std::shared_ptr<Link> link_;
    std::map<std::string, std::shared_ptr<ScriptClass>, std::less<>> byName_;
};
}
