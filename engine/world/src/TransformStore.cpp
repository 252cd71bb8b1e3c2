#include "src/TransformStore.h"

#include "src/ParallelBatch.h"

namespace lantern
{
using detail::TransformNode;

void TransformStore::FindRoots(const detail::ObjectPool& pool, std::size_t blockIndex)
{
    lastPool_ = &pool;
    lastRoots_ = &roots_[&pool];
    while (lastRoots_->size() <= blockIndex)
        lastRoots_->push_back(std::make_unique<RootBlock>());
}

void TransformStore::AddBlock()
{
    constexpr std::size_t BlockSize = 512;
    TransformNode* block = blocks_.emplace_back(std::make_unique<TransformNode[]>(BlockSize)).get();
    for (std::size_t place = BlockSize; place > 0; --place)
        free_.push_back(block + place - 1);
}

void TransformStore::NoteMoved(SceneComponent& component)
{
    (currentBatch ? currentBatch->moved : moved_).push_back(&component);
}

void TransformStore::FlushMoves()
{
    if (moved_.empty() || std::exchange(isFlushing_, true))
        return;
    const auto isDirty = [](const SceneComponent& component) {
        return component.node_ && (component.node_->flags & TransformNode::IsDirty) != 0;
    };
    // NOLINTNEXTLINE(modernize-loop-convert): OnMoved may move more
    for (std::size_t next = 0; next < moved_.size(); ++next)
    {
        SceneComponent* highest = moved_[next];
        if (!isDirty(*highest))
            continue;
        for (SceneComponent* above = highest->parent_; above; above = above->parent_)
            if (isDirty(*above))
                highest = above;
        highest->SpreadMove();
    }
    moved_.clear();
    isFlushing_ = false;
}

void TransformStore::StartInterpolating(TransformNode& node)
{
    node.flags |= TransformNode::IsInterpolated;
    node.interpolationIndex = static_cast<std::uint32_t>(previous_.size());
    previous_.push_back({&node, node.location, node.rotation});
}

void TransformStore::DrawAt(TransformNode& node, const Vec3& location, const Quat& rotation)
{
    if ((node.flags & TransformNode::IsInterpolated) == 0)
        StartInterpolating(node);
    previous_[node.interpolationIndex] = {&node, location, rotation, true};
}

void TransformStore::StopInterpolatingAll()
{
    for (const PreviousPlace& place : previous_)
        place.node->flags &= ~TransformNode::IsInterpolated;
    previous_.clear();
}

Transform TransformStore::GetDrawn(const TransformNode& node) const
{
    if ((node.flags & TransformNode::IsInterpolated) == 0)
        return {node.location, node.rotation, node.scale};
    const PreviousPlace& from = previous_[node.interpolationIndex];
    if (from.isDrawnThere)
        return {from.location, from.rotation, node.scale};
    return {glm::mix(from.location, node.location, drawnFraction_),
            glm::slerp(from.rotation, node.rotation, drawnFraction_), node.scale};
}
}
