#pragma once

#include <lantern/gameplay/GameInstance.h>
#include <lantern/object/Subsystem.h>

namespace lantern
{
/// One for each GameInstance: from before its Init until after its Shutdown.
LN_CLASS(Abstract)
class GAMEPLAY_API GameInstanceSubsystem : public Subsystem
{
    LN_BODY(GameInstanceSubsystem)
public:
    [[nodiscard]] GameInstance& GetGameInstance() const { return static_cast<GameInstance&>(GetOwner()); }
};

/// One for each player at this machine, across maps.
LN_CLASS(Abstract)
class GAMEPLAY_API LocalPlayerSubsystem : public Subsystem
{
    LN_BODY(LocalPlayerSubsystem)
public:
    [[nodiscard]] LocalPlayer& GetLocalPlayer() const { return static_cast<LocalPlayer&>(GetOwner()); }
};
}
