#pragma once

#include <lantern/world/Actor.h>

/// Drifts to and fro over the yard behind the main menu.
LN_CLASS()
class ARENACLIENT_API MenuCamera : public lantern::Actor
{
    LN_BODY(MenuCamera)
public:
    MenuCamera();
    void BeginPlay() override { Tick(0); }
    void Tick(float dt) override;

private:
    float phase_ = lantern::Pi;
};
