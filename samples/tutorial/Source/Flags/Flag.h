#pragma once

#include "Teams.h"

/// An enemy who touches it carries it off. One of its own team sends it home, or if it is there, scores with theirs.
LN_CLASS()
class FLAGS_API Flag : public lantern::Actor
{
    LN_BODY(Flag)
public:
    Flag();
    void BeginPlay() override { home_ = GetTransform(); }

    LN_PROPERTY(Edit)
    Team team = Team::Red;
    LN_PROPERTY(Transient, OnChange = FollowCarrier)
    lantern::Replicated<lantern::Handle<lantern::Pawn>> carrier;

private:
    void Touch(lantern::Pawn& pawn);
    void FollowCarrier();

    lantern::Transform home_;
};
