#pragma once

#include <lantern/world/SceneComponent.h>

#include <memory>
#include <vector>

namespace lantern
{
/// A world's transforms, with the lists of those that moved and those that are drawn between two steps.
class TransformStore
{
public:
    detail::TransformNode& Acquire()
    {
        if (free_.empty()) [[unlikely]]
            AddBlock();
        detail::TransformNode* node = free_.back();
        free_.pop_back();
        return *node;
    }
    void Release(detail::TransformNode& node)
    {
        node.flags = 0;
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

    void AddBlock();

    std::vector<std::unique_ptr<detail::TransformNode[]>> blocks_;
    std::vector<detail::TransformNode*> free_;
    std::vector<SceneComponent*> moved_;
    std::vector<PreviousPlace> previous_;
    float drawnFraction_ = 1;
    bool isFlushing_ = false;
};
}
