#include "src/server/ActorTable.h"

#include "src/PlacedActors.h"

namespace lantern::net
{
using detail::NetAccess;

namespace
{
// An actor that has had a replicated component goes on without it, so that the component can be replaced.
Relevancy SettleRelevancy(const NetActor& record)
{
    const Actor& actor = *record.actor;
    if (actor.GetNet().relevancy == Relevancy::Automatic && record.lastPartId > 0)
        return record.hasPlace ? Relevancy::Nearby : Relevancy::Everyone;
    return NetAccess::GetRelevancy(actor);
}

void SetCarrier(NetActor& rider, NetActor* carrier)
{
    NetActor* before = std::exchange(rider.attachment.carrier, carrier);
    if (before == carrier)
        return;
    if (before)
        std::erase(before->riders, &rider);
    if (carrier)
        carrier->riders.push_back(&rider);
}
}

NetActor* ActorTable::Find(const Actor& actor) const
{
    const auto found = byActor_.find(&actor);
    return found != byActor_.end() ? found->second : nullptr;
}

NetActor* ActorTable::Find(NetId id) const
{
    const auto found = byId_.find(id);
    return found != byId_.end() ? found->second.get() : nullptr;
}

ActorRef ActorTable::NameActor(const Actor& actor)
{
    if (const NetActor* record = Find(actor))
        return {record->id};
    if (const std::uint64_t placement = PlacedActors::GetPlacement(actor); placement != 0 || actor.IsDestroyed())
        return {0, placement};
    NetId& promised = promisedIds_[&actor];
    if (promised == 0)
        promised = ++lastId_;
    return {promised};
}

void ActorTable::NoteChanged(Actor& actor)
{
    NetActor* record = Find(actor);
    if (!record)
    {
        if (NetAccess::GetRelevancy(actor) == Relevancy::Never)
            return;
        const auto promise = promisedIds_.extract(&actor);
        const NetId id = promise ? promise.mapped() : ++lastId_;
        record = byId_.emplace_hint(byId_.end(), id, std::make_unique<NetActor>(id))->second.get();
        record->actor = &actor;
        record->isInfo = actor.IsA<Info>();
        record->moveTraffic = &traffic[{&actor.GetClass(), "(movement)"}];
        byActor_.emplace(&actor, record);
    }
    // This is the last chance to read a component that is being destroyed, whose call must find its values.
    for (Part& part : record->parts)
        if (const auto* called = part.calledIn > frame_ ? Cast<ActorComponent>(part.object.Get()) : nullptr;
            called && called->IsDestroyed())
            for (std::size_t index = 0; index < part.fields.size(); ++index)
                EncodeField(*record, part, index);
    record->needsSurvey = true;
    Queue(*record);
}

void ActorTable::Queue(NetActor& record)
{
    if (!std::exchange(record.isQueued, true))
        queued_.push_back(&record);
}

void ActorTable::Wake(NetActor& record)
{
    record.restingFrames = 0;
    if (!std::exchange(record.isAwake, true))
        awake_.push_back(&record);
}

void ActorTable::NoteMoved(const Actor& actor)
{
    if (NetActor* record = Find(actor))
        Wake(*record);
}

void ActorTable::NotePropertyChanged(Object& object, std::size_t index)
{
    NetActor* record = Find(NetAccess::GetActorOf(object));
    if (!record)
        return;
    for (Part& part : record->parts)
        if (part.object.GetLifetime() == object.GetLifetime())
            part.fields[index].isDirty = true;
    Queue(*record);
}

void ActorTable::Invalidate()
{
    for (const auto& [id, record] : byId_)
    {
        for (Part& part : record->parts)
            for (Field& field : part.fields)
                field.isDirty = true;
        record->needsSurvey = true;
        Queue(*record);
    }
}

void ActorTable::End(const Actor& actor, EndPlayReason reason)
{
    promisedIds_.erase(&actor);
    NetActor* record = Find(actor);
    if (!record)
        return;
    Refresh(*record);
    byActor_.erase(std::exchange(record->actor, nullptr));
    record->endReason = reason;
    ended_.push_back(record);
}

const Part& ActorTable::NoteCalled(NetActor& record, Object& object)
{
    bool isReshaped = record.needsSurvey && SurveyParts(record);
    // The survey passes over a component that calls from its EndPlay.
    if (const auto* component = Cast<ActorComponent>(&object))
        isReshaped |= AddPart(record, object, component->GetName());
    if (isReshaped)
        gathering_.push_back({.actor = &record, .isReshaped = true});
    Part& part = *std::ranges::find(record.parts, Handle(object), &Part::object);
    part.calledIn = frame_ + 1;
    return part;
}

bool ActorTable::AddPart(NetActor& record, Object& object, Name name)
{
    if (std::ranges::contains(record.parts, Handle(object), &Part::object))
        return false;
    const Class& type = object.GetClass();
    Part& part =
        record.parts.emplace_back(object, &type, name, record.parts.empty() ? 0 : ++record.lastPartId, frame_ + 1);
    for (const Property* property : type.GetReplicatedProperties())
        part.fields.push_back(
            {.condition = property->replication.condition, .traffic = &traffic[{&type, property->name}]});
    if (part.id == 0)
        part.fields.push_back({.traffic = &traffic[{&type, "(scale and tags)"}]});
    return true;
}

bool ActorTable::SurveyParts(NetActor& record)
{
    bool hasChanged =
        std::erase_if(record.parts, [this](const Part& part) { return !part.object && part.calledIn <= frame_; }) > 0;
    hasChanged |= AddPart(record, *record.actor, {});
    record.actor->ForEachComponent([&](ActorComponent& component) {
        if (component.GetClass().HasNetMembers())
            hasChanged |= AddPart(record, component, component.GetName());
    });
    return hasChanged;
}

bool ActorTable::HasOtherParent(const NetActor& record, const SceneComponent* parent) const
{
    const Attachment& known = record.attachment;
    if (!parent)
        return known.parent != LifetimeId();
    return known.parent != parent->GetLifetime() || (!known.carrier && Find(parent->GetOwner()));
}

void ActorTable::SurveyParent(NetActor& record, const SceneComponent* parent)
{
    Attachment& attachment = record.attachment;
    if (const LifetimeId now = Handle(parent).GetLifetime(); std::exchange(attachment.parent, now) != now)
        attachment.looseMotion.place.space = record.motion.place.space =
            (record.motion.place.space + 1) % Place::SpaceCount;
    SetCarrier(record, parent ? Find(parent->GetOwner()) : nullptr);
    const bool isOfSharedActor = parent && (attachment.carrier || PlacedActors::GetPlacement(parent->GetOwner()) != 0);
    const bool isShared = isOfSharedActor && (NetAccess::IsServers(*parent) || parent->GetClass().HasNetMembers());
    attachment.isParentOnlyHere = parent && !isShared;
}

void ActorTable::Survey(NetActor& record, Change& change)
{
    const Actor& actor = *record.actor;
    change.isResettled = true;
    change.isReshaped = SurveyParts(record) || record.hasPlace != (actor.GetRoot() != nullptr) ||
                        record.settings.replicatesMovement != actor.GetNet().replicatesMovement;
    // A part that has stayed for its calls goes in the next frame.
    record.needsSurvey = std::ranges::any_of(record.parts, [](const Part& part) { return !part.object; });
    if (record.needsSurvey)
        Queue(record);
    record.parts.front().fields.back().isDirty = true;
    record.hasPlace = actor.GetRoot() != nullptr;
    record.settings = actor.GetNet();
    record.settings.relevancy = SettleRelevancy(record);
    record.placement = PlacedActors::GetPlacement(actor);
    record.level = record.placement != 0 ? &actor.GetLevel() : nullptr;

    const SceneComponent* parent = record.hasPlace ? actor.GetRoot()->GetParent() : nullptr;
    change.isReshaped |= HasOtherParent(record, parent);
    SurveyParent(record, parent);
    const auto rename = [&](std::string& name, const Object* relative) {
        scratch_.bytes.clear();
        ValueWriter{scratch_, [this](const Actor& each) { return NameActor(each); }}.WriteObject(relative);
        change.isReshaped |= std::exchange(name, scratch_.bytes) != scratch_.bytes;
    };
    rename(record.ownerName, actor.GetOwner());
    rename(record.attachment.parentName, parent);
    if (record.hasPlace)
        Wake(record);
}

inline bool ActorTable::Move(const NetActor& record, Motion& motion, const Vec3& location, const Quat& rotation) const
{
    Place place = Place::From(location, rotation);
    place.space = motion.place.space;
    if (place == motion.place && motion.movedIn != 0)
        return false;
    motion.odometer += std::min(motion.place.MeasureTo(place), Place::ShortReach);
    motion.place = place;
    motion.shortPlace = place.PackShort();
    if (record.settings.replicatesMovement || motion.movedIn == 0)
        motion.movedIn = frame_ + 1;
    return true;
}

void ActorTable::ReadPlace(NetActor& record, const SceneComponent& root, Change& change)
{
    record.location = root.GetRelativeLocation();
    change.hasMoved = Move(record, record.motion, record.location, root.GetRelativeRotation());
    if (!root.GetParent())
        return;
    // Nothing tells one that is attached that it has been carried off, so it never sleeps.
    change.hasMoved = true;
    const Transform parent = root.GetParent()->GetWorldTransform();
    const Transform place = parent * root.GetRelativeTransform();
    record.location = place.location;
    change.hasMovedLoosely = Move(record, record.attachment.looseMotion, place.location, place.rotation);
    const Vec3 scale = std::isfinite(parent.scale.x + parent.scale.y + parent.scale.z) ? parent.scale : Vec3(1);
    change.isParentRescaled = std::exchange(record.attachment.parentScale, scale) != scale;
}

void ActorTable::Refresh(NetActor& record)
{
    Change change{&record};
    const SceneComponent* root = record.actor->GetRoot();
    const bool wasQueued = std::exchange(record.isQueued, false);
    if (record.needsSurvey || (root && HasOtherParent(record, root->GetParent())))
        Survey(record, change);
    const bool isRescaled = root && std::exchange(record.scale, root->GetRelativeScale()) != record.scale;
    if (isRescaled)
        record.parts.front().fields.back().isDirty = true;
    if (root)
        ReadPlace(record, *root, change);
    record.restingFrames = change.hasMoved || isRescaled ? 0 : record.restingFrames + 1;
    if (wasQueued || isRescaled || change.isResettled)
        EncodeFields(record);
    if (change.hasMoved || change.isResettled || record.fieldsChangedIn > frame_)
        gathering_.push_back(change);
}

const std::vector<ActorTable::Change>& ActorTable::Update()
{
    constexpr int FramesToSleep = 8;
    const std::size_t queuedCount = queued_.size();
    std::erase_if(awake_, [&](NetActor* record) {
        if (record->actor && !record->isQueued)
            Refresh(*record);
        record->isAwake = record->actor && (record->isQueued || record->restingFrames < FramesToSleep);
        if (!record->isAwake && record->actor)
            NetAccess::WatchForMove(*record->actor);
        return !record->isAwake;
    });
    for (std::size_t index = 0; index < queuedCount; ++index)
        if (queued_[index]->actor)
            Refresh(*queued_[index]);
    queued_.erase(queued_.begin(), queued_.begin() + static_cast<std::ptrdiff_t>(queuedCount));
    std::erase_if(queued_, [](const NetActor* record) { return !record->actor; });

    ++frame_;
    changes_.swap(gathering_);
    gathering_.clear();
    const auto getId = [](const Change& change) { return change.actor->id; };
    if (!std::ranges::is_sorted(changes_, {}, getId))
        std::ranges::sort(changes_, {}, getId);
    return changes_;
}

void ActorTable::DropEnded()
{
    for (NetActor* record : ended_)
    {
        SetCarrier(*record, nullptr);
        for (NetActor* rider : record->riders)
            rider->attachment.carrier = nullptr;
        byId_.erase(NetId{record->id});
    }
    ended_.clear();
}
}
