#pragma once

#include <lantern/object/detail/ObjectPool.h>
#include <lantern/world/Actor.h>
#include <lantern/world/SceneComponent.h>

#include <array>
#include <memory>
#include <unordered_map>
#include <vector>

namespace lantern
{
/// A world's transforms, with the lists of those that moved and those that are drawn between two steps.
class TransformStore
{
public:
    detail::TransformNode& Acquire(const Actor& owner, bool isRoot)
    {
        if (isRoot) [[likely]]
            if (const Home home = GetHome(owner); (home.block.used & home.bit) == 0) [[likely]]
            {
                home.block.used |= home.bit;
                return home.node;
            }
        if (free_.empty()) [[unlikely]]
            AddBlock();
        detail::TransformNode* node = free_.back();
        free_.pop_back();
        return *node;
    }
    void Release(const Actor& owner, detail::TransformNode& node)
    {
        node.flags = 0;
        if (const Home home = GetHome(owner); &home.node == &node)
            home.block.used &= ~home.bit;
        else
            free_.push_back(&node);
    }

    void NoteMoved(SceneComponent& component);
    void FlushMoves();

    /// Remembers the node's present place as where its drawing starts from.
    void StartInterpolating(detail::TransformNode& node);
    void DrawAt(detail::TransformNode& node, const Vec3& location, const Quat& rotation);
    void StopInterpolatingAll();
    void SetDrawnFraction(float fraction) { drawnFraction_ = fraction; }
    [[nodiscard]] Transform GetDrawn(const detail::TransformNode& node) const;

private:
    struct PreviousPlace
    {
        detail::TransformNode* node;
        Vec3 location;
        Quat rotation;
        bool isDrawnThere = false;
    };

    struct RootBlock
    {
        std::array<detail::TransformNode, detail::ObjectPool::BlockSize> nodes;
        std::uint64_t used = 0;
    };
    using RootBlocks = std::vector<std::unique_ptr<RootBlock>>;
    struct Home
    {
        RootBlock& block;
        detail::TransformNode& node;
        std::uint64_t bit;
    };

    /// Roots lie in the order of their actors' pool, so a class's tick walks both in step however long the game has
    /// run.
    Home GetHome(const Actor& owner)
    {
        const detail::ObjectPool& pool = detail::ObjectPool::Of(owner);
        const std::uint32_t index = detail::ObjectPool::IndexOf(owner);
        const std::uint32_t place = index % detail::ObjectPool::BlockSize;
        const std::size_t blockIndex = index / detail::ObjectPool::BlockSize;
        if (&pool != lastPool_ || blockIndex >= lastRoots_->size()) [[unlikely]]
            FindRoots(pool, blockIndex);
        RootBlock& block = *(*lastRoots_)[blockIndex];
        return {block, block.nodes[place], std::uint64_t{1} << place};
    }
    void FindRoots(const detail::ObjectPool& pool, std::size_t blockIndex);
    void AddBlock();

    std::unordered_map<const detail::ObjectPool*, RootBlocks> roots_;
    const detail::ObjectPool* lastPool_ = nullptr;
    RootBlocks* lastRoots_ = nullptr;
    std::vector<std::unique_ptr<detail::TransformNode[]>> blocks_;
    std::vector<detail::TransformNode*> free_;
    std::vector<SceneComponent*> moved_;
    std::vector<PreviousPlace> previous_;
    float drawnFraction_ = 1;
    bool isFlushing_ = false;
};
}
