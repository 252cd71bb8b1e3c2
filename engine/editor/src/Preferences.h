#pragma once

#include <lantern/core/Math.h>
#include <lantern/core/Result.h>
#include <lantern/object/Object.h>

#include <map>

namespace lantern::editor
{
LN_ENUM()
enum class Dock : std::uint8_t
{
    Left,
    Right,
    Bottom,
};

LN_ENUM()
enum class PlayMode : std::uint8_t
{
    Standalone,
    ListenServer,
    DedicatedServer,
};

LN_STRUCT()
struct RememberedCamera
{
    LN_PROPERTY()
    Vec3 location{0};
    /// Pitch, yaw, and the distance to its pivot.
    LN_PROPERTY()
    Vec3 aim{0, 0, 10};
};

/// How one user likes the editor in one project, kept in Saved/Editor. Sizes are in pixels at a scale of 1.
LN_CLASS()
class EditorPreferences final : public Object
{
    LN_BODY(EditorPreferences)
public:
    static constexpr int FormatVersion = 1;
    static constexpr int MaxClients = 4;

    /// A damaged file is a warning, and one of a newer version is also never replaced.
    void Load(const std::string& file);
    [[nodiscard]] Result<> SaveIfChanged();
    void ResetLayout();

    LN_PROPERTY(Min = 0.5, Max = 3)
    float scale = 1;
    LN_PROPERTY(Min = 0)
    Vec3 dockSizes{260, 360, 250};
    /// Of the panels that have been moved.
    LN_PROPERTY()
    std::map<std::string, Dock> docks;
    /// One for each dock.
    LN_PROPERTY()
    std::vector<std::string> frontPanels;

    LN_PROPERTY()
    bool showsGrid = true;
    LN_PROPERTY()
    bool snaps = true;
    /// Metres, degrees, and a step of scale.
    LN_PROPERTY(Min = 0.001)
    Vec3 snapSteps{0.25F, 15, 0.25F};
    LN_PROPERTY(Min = 0.1, Max = 1000)
    float flySpeed = 8;

    LN_PROPERTY()
    PlayMode playMode = PlayMode::Standalone;
    LN_PROPERTY(Min = 1, Max = 4)
    int clients = 1;
    LN_PROPERTY(Min = 0, Max = 1000)
    int lagMs = 0;
    LN_PROPERTY(Min = 0, Max = 50)
    int lossPercent = 0;

    /// The one in front comes last.
    LN_PROPERTY()
    std::vector<std::string> openFiles;
    LN_PROPERTY()
    std::map<std::string, RememberedCamera> cameras;
    LN_PROPERTY()
    std::string packageFolder = "Saved/Package";

private:
    [[nodiscard]] std::string ToText() const;

    std::string file_;
    std::string savedText_;
};
}
