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
    };

    [[nodiscard]] NetActor* Find(const Actor& actor) const;
    [[nodiscard]] NetActor* Find(NetId id) const;
    /// Adds one that should replicate, and ends one that no longer should.
    NetActor* NoteChanged(Actor& actor);
    void NoteMoved(const Actor& actor);
    void NotePropertyChanged(Object& object, std::size_t index);
    /// Takes its last state. Its record stays until DropEnded.
    void End(NetActor& record, EndPlayReason reason);

    /// Of the part that is this object, which it surveys first if need be.
    [[nodiscard]] const Part* FindPart(NetActor& record, const Object& object);
    [[nodiscard]] ActorRef NameActor(const Actor& actor) const;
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
    bool ReadPlace(NetActor& record);
    void EncodeFields(NetActor& record);

    std::map<NetId, std::unique_ptr<NetActor>> byId_;
    std::unordered_map<const Actor*, NetActor*> byActor_;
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
