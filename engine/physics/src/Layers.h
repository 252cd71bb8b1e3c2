#pragma once

#include "src/JoltTypes.h"

#include <Jolt/Physics/Collision/BroadPhase/BroadPhaseLayer.h>
#include <Jolt/Physics/Collision/CollisionGroup.h>
#include <Jolt/Physics/Collision/ObjectLayer.h>

#include <map>
#include <optional>
#include <vector>

namespace lantern::physics
{
/// The broad phase keeps a tree for each. Triggers take no part in the solver; OverlapTracker queries them.
enum class Tree : std::uint8_t
{
    Static,
    Moving,
    Triggers,
};

struct LayerRule
{
    LayerMask bit;
    LayerMask mask;
    Tree tree;
    bool isStatic;

    [[nodiscard]] bool Meets(const LayerRule& other) const { return (mask & other.bit) && (other.mask & bit); }
    auto operator<=>(const LayerRule&) const = default;
};

/// Gives each distinct rule one of Jolt's object layers, so that masks apply as early as the broad phase.
class Layers final : public JPH::BroadPhaseLayerInterface,
                     public JPH::ObjectVsBroadPhaseLayerFilter,
                     public JPH::ObjectLayerPairFilter
{
public:
    [[nodiscard]] Result<JPH::ObjectLayer> FindOrAdd(const BodySettings& settings)
    {
        const bool isStatic = settings.motion == Motion::Static;
        const Tree tree = settings.isTrigger ? Tree::Triggers : isStatic ? Tree::Static : Tree::Moving;
        const LayerRule rule{LayerMask{1} << settings.layer, settings.mask, tree, isStatic};
        if (const auto found = indices_.find(rule); found != indices_.end())
            return found->second;
        if (rules_.size() == JPH::cObjectLayerInvalid)
            return Failure("the world has used all {} combinations of layer and mask", rules_.size());
        rules_.push_back(rule);
        return indices_[rule] = static_cast<JPH::ObjectLayer>(rules_.size() - 1);
    }

    [[nodiscard]] const LayerRule& operator[](JPH::ObjectLayer layer) const { return rules_[layer]; }

    JPH::uint GetNumBroadPhaseLayers() const override { return std::to_underlying(Tree::Triggers) + 1; }
    JPH::BroadPhaseLayer GetBroadPhaseLayer(JPH::ObjectLayer layer) const override
    {
        return JPH::BroadPhaseLayer(std::to_underlying(rules_[layer].tree));
    }
    bool ShouldCollide(JPH::ObjectLayer layer, JPH::BroadPhaseLayer tree) const override
    {
        return rules_[layer].tree != Tree::Triggers && Tree{tree.GetValue()} != Tree::Triggers;
    }
    bool ShouldCollide(JPH::ObjectLayer first, JPH::ObjectLayer second) const override
    {
        return rules_[first].Meets(rules_[second]);
    }

private:
    std::vector<LayerRule> rules_;
    std::map<LayerRule, JPH::ObjectLayer> indices_;
};

class TreeFilter final : public JPH::BroadPhaseLayerFilter
{
public:
    TreeFilter(bool solids, bool triggers) : solids_(solids), triggers_(triggers) {}
    bool ShouldCollide(JPH::BroadPhaseLayer tree) const override
    {
        return Tree{tree.GetValue()} == Tree::Triggers ? triggers_ : solids_;
    }

private:
    bool solids_;
    bool triggers_;
};

/// Keeps the bodies of one group apart. A group's 64 bits lie in Jolt's two ids.
class SameGroupFilter final : public JPH::GroupFilter
{
public:
    SameGroupFilter() { SetEmbedded(); }

    [[nodiscard]] JPH::CollisionGroup MakeGroup(std::uint64_t group) const
    {
        return {group != 0 ? this : nullptr, static_cast<JPH::uint32>(group >> 32U), static_cast<JPH::uint32>(group)};
    }
    [[nodiscard]] static std::uint64_t GetGroup(const JPH::CollisionGroup& group)
    {
        return (std::uint64_t{group.GetGroupID()} << 32U) | group.GetSubGroupID();
    }
    bool CanCollide(const JPH::CollisionGroup& first, const JPH::CollisionGroup& second) const override
    {
        return GetGroup(first) != GetGroup(second);
    }
};
}
