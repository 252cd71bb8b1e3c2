#pragma once

#include "src/ValueCodec.h"
#include "src/server/NetActor.h"

#include <map>
#include <memory>
#include <unordered_map>

namespace lantern::net
{
/// The records of a world's replicated actors. It encodes what has changed, and knows of no client.
class ActorTable
{
public:
    using TrafficByMember = std::map<std::pair<const Class*, std::string_view>, Traffic>;

    /// What Update found of one actor.
    struct Change
    {
        NetActor* actor;
        bool isReshaped = false;  ///< Its parts or relatives differ, so that it must be described again.
        bool isResettled = false; ///< Its settings or relatives differ, so that other clients may want it.
        bool hasMoved = false;
        bool isParentRescaled = false;
        bool hasMovedLoosely = false;
    };

    [[nodiscard]] NetActor* Find(const Actor& actor) const;
    [[nodiscard]] NetActor* Find(NetId id) const;
    /// Adds one that should replicate. One that no longer should keeps its record, so that references to it hold.
    void NoteChanged(Actor& actor);
    void NoteMoved(const Actor& actor);
    void NotePropertyChanged(Object& object, std::size_t index);
    /// Of any actor. It takes the last state of one that has a record, which stays until DropEnded.
    void End(const Actor& actor, EndPlayReason reason);

    /// The part that is this object, which clients will have when this frame's calls reach them.
    [[nodiscard]] const Part& NoteCalled(NetActor& record, Object& object);
    /// A spawned actor that does not replicate is promised the id that it will have if it ever does.
    [[nodiscard]] ActorRef NameActor(const Actor& actor);
    /// Makes every record encode itself again, as after a change of map.
    void Invalidate();

    /// Begins a frame, and lists what has changed since the last.
    const std::vector<Change>& Update();
    void DropEnded();

    [[nodiscard]] std::uint32_t GetFrame() const { return frame_; }
    [[nodiscard]] const std::map<NetId, std::unique_ptr<NetActor>>& GetAll() const { return byId_; }
    [[nodiscard]] std::span<NetActor* const> GetEnded() const { return ended_; }

    TrafficByMember traffic;

private:
    void Queue(NetActor& record);
    void Wake(NetActor& record);
    void Refresh(NetActor& record);
    void Survey(NetActor& record, Change& change);
    bool SurveyParts(NetActor& record);
    bool AddPart(NetActor& record, Object& object, Name name);
    void SurveyParent(NetActor& record, const SceneComponent* parent);
    [[nodiscard]] bool HasOtherParent(const NetActor& record, const SceneComponent* parent) const;
    bool Move(const NetActor& record, Motion& motion, const Vec3& location, const Quat& rotation) const;
    void ReadPlace(NetActor& record, const SceneComponent& root, Change& change);
    void EncodeFields(NetActor& record);
    void EncodeField(NetActor& record, Part& part, std::size_t index);

    std::map<NetId, std::unique_ptr<NetActor>> byId_;
    std::unordered_map<const Actor*, NetActor*> byActor_;
    std::unordered_map<const Actor*, NetId> promisedIds_;
    std::vector<NetActor*> queued_;
    std::vector<NetActor*> awake_;
    std::vector<NetActor*> ended_;
    std::vector<Change> gathering_; ///< For the next frame.
    std::vector<Change> changes_;
    Writer scratch_;
    NetId lastId_ = 0;
    std::uint32_t frame_ = 0;
};
}
