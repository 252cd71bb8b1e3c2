#pragma once

#include <lantern/world/Actor.h>

namespace lantern
{
/// A place where pawns appear, facing its way.
LN_CLASS()
class GAMEPLAY_API PlayerStart : public Actor
{
    LN_BODY(PlayerStart)
public:
    PlayerStart() { AddComponent<SceneComponent>("Root"); }

    /// The distance to the nearest pawn, or loose body on the spot, up to `clearance`. Spectators take no room.
    [[nodiscard]] float MeasureRoom() const;
    [[nodiscard]] bool IsOccupied() const { return MeasureRoom() < clearance; }

    /// Controllers with this startTag start here, as do all when the URL ends in #tag.
    LN_PROPERTY(Edit)
    Name startTag;
    /// The metres that it needs around it to count as free.
    LN_PROPERTY(Edit, Min = 0)
    float clearance = 1.5F;
};
}
