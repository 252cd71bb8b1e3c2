#pragma once

#include "src/Layers.h"

#include <lantern/physics/detail/Simulation.h>

#include <Jolt/Physics/PhysicsSystem.h>

#include <bit>
#include <vector>

namespace lantern::physics
{
/// Body indices, visited in rising order however they were added.
class IndexSet
{
public:
    void Add(std::uint32_t index)
    {
        if (index / 64 >= words_.size())
            words_.resize(index / 64 + 1);
        words_[index / 64] |= std::uint64_t{1} << (index % 64);
    }
    void Remove(std::uint32_t index)
    {
        if (index / 64 < words_.size())
            words_[index / 64] &= ~(std::uint64_t{1} << (index % 64));
    }
    void Clear() { words_.clear(); }

    [[nodiscard]] bool Contains(std::uint32_t index) const
    {
        return index / 64 < words_.size() && (words_[index / 64] >> (index % 64)) % 2 != 0;
    }
    [[nodiscard]] std::size_t Count() const
    {
        std::size_t count = 0;
        for (const std::uint64_t word : words_)
            count += std::popcount(word);
        return count;
    }
    template <class Visit>
    void ForEach(Visit visit) const
    {
        for (std::size_t word = 0; word < words_.size(); ++word)
            for (std::uint64_t bits = words_[word]; bits != 0; bits &= bits - 1)
                visit(static_cast<std::uint32_t>(word * 64 + std::countr_zero(bits)));
    }

private:
    std::vector<std::uint64_t> words_;
};

/// For a kinematic body. One that has a velocity of its own may not sleep, which would stop a slow one for good.
inline bool HasOwnVelocity(const JPH::Body& body)
{
    return !body.GetAllowSleeping();
}

/// A Jolt system and its bodies, by ids that are never used twice. New bodies enter the broad phase together.
class BodyTable
{
public:
    explicit BodyTable(const SimulationSettings& settings);

    Result<BodyId> Add(const BodySettings& settings, const Pose& pose);
    Result<> Change(JPH::Body& body, const BodySettings& settings);
    void Remove(JPH::Body& body);
    void SetPose(JPH::Body& body, const Pose& pose);
    /// SetPose, and wakes what rested on the body or is now inside it.
    void Jump(JPH::Body& body, const Pose& pose);
    void Wake(JPH::Body& body);

    /// Before a step or a query.
    void InsertWaitingBodies();
    /// A step rebuilds the trees that have changed.
    void NoteStep() { insertionsSinceRebuild_ = 0; }

    [[nodiscard]] JPH::Body* Find(BodyId id) const
    {
        return id.index < slots_.size() && slots_[id.index].generation == id.generation ? At(id.index) : nullptr;
    }
    [[nodiscard]] JPH::Body* At(std::uint32_t index) const { return slots_[index].body; }
    [[nodiscard]] std::uint32_t CountSlots() const { return static_cast<std::uint32_t>(slots_.size()); }
    [[nodiscard]] BodyRef GetRef(const JPH::Body& body) const
    {
        const std::uint32_t index = body.GetID().GetIndex();
        return {{index, slots_[index].generation}, body.GetUserData()};
    }
    [[nodiscard]] static Pose GetPose(const JPH::Body& body)
    {
        return {FromJolt(body.GetPosition()), FromJolt(body.GetRotation())};
    }
    [[nodiscard]] JPH::BodyInterface& GetInterface() { return system.GetBodyInterfaceNoLock(); }

    Layers layers;
    SameGroupFilter groups;
    JPH::PhysicsSystem system;
    IndexSet triggers;
    IndexSet hitReporters;
    IndexSet changed; ///< Added, removed or moved since overlaps were last found.

private:
    struct Slot
    {
        JPH::Body* body = nullptr;
        std::uint32_t generation = 0;
    };

    Result<JPH::BodyCreationSettings> Translate(const BodySettings& settings, const Pose& pose);
    void WakeAround(const JPH::Body& body, JPH::AABox bounds);
    void Enter(JPH::Body& body, const BodySettings& settings);

    std::uint32_t maxBodies_;
    std::vector<Slot> slots_;
    IndexSet waiting_;
    std::vector<JPH::BodyID> batch_;
    std::size_t insertionsSinceRebuild_ = 0;
};
}
