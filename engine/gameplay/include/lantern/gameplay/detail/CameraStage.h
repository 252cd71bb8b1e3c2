#pragma once

namespace lantern
{
class World;
}

namespace lantern::detail
{
/// The part of FrameEnd between the last tick and Extract.
struct GAMEPLAY_API CameraStage
{
    /// Places the characters and the spring arms, and then works out each player's view.
    static void Run(World& world, float dt);
};
}
