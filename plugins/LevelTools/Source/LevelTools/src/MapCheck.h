#pragma once

#include <lantern/editor/EditorEngine.h>
#include <lantern/engine/Subsystems.h>

namespace lantern
{
/// A panel that lists the mistakes which a map loads with, and shows only in play.
LN_CLASS()
class MapCheck final : public EditorSubsystem
{
    LN_BODY(MapCheck)
public:
    [[nodiscard]] bool ShouldCreate(const Object& owner) const override { return owner.IsA<EditorEngine>(); }
    void Initialize() override;

private:
    struct Finding
    {
        Name actor;
        std::string text;
    };

    [[nodiscard]] static std::vector<Finding> Check(const World& world);
    void Draw(EditorEngine& editor);

    std::vector<Finding> findings_;
    std::uint64_t checkedRevision_ = 0;
};
}
