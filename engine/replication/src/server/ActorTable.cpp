#include "src/server/ActorTable.h"

#include "src/PlacedActors.h"

#include <lantern/core/Log.h>

namespace lantern::net
{
using detail::NetAccess;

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

ActorRef ActorTable::NameActor(const Actor& actor) const
{
    const NetActor* record = Find(actor);
    return record ? ActorRef{record->id} : ActorRef{0, PlacedActors::GetPlacement(actor)};
}

NetActor* ActorTable::NoteChanged(Actor& actor)
{
    NetActor* record = Find(actor);
    if (NetAccess::GetRelevancy(actor) == Relevancy::Never)
    {
        if (record)
            End(*record, EndPlayReason::RemovedFromWorld);
        return nullptr;
    }
    if (!record)
    {
        ++lastId_;
        record = byId_.emplace_hint(byId_.end(), lastId_, std::make_unique<NetActor>(lastId_))->second.get();
        record->actor = &actor;
        record->moveTraffic = &traffic[{&actor.GetClass(), "(movement)"}];
        byActor_.emplace(&actor, record);
    }
    record->needsSurvey = true;
    Queue(*record);
    return record;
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

void ActorTable::End(NetActor& record, EndPlayReason reason)
{
    Refresh(record);
    byActor_.erase(std::exchange(record.actor, nullptr));
    record.endReason = reason;
    ended_.push_back(&record);
}

const Part* ActorTable::FindPart(NetActor& record, const Object& object)
{
    if (record.needsSurvey && SurveyParts(record))
        gathering_.push_back({.actor = &record, .isReshaped = true});
    const auto found = std::ranges::find(record.parts, Handle(object), &Part::object);
    return found != record.parts.end() ? &*found : nullptr;
}

bool ActorTable::SurveyParts(NetActor& record)
{
    bool hasChanged = std::erase_if(record.parts, [](const Part& part) { return !part.object; }) > 0;
    const auto add = [&](Object& object, Name name) {
        if (std::ranges::contains(record.parts, Handle(object), &Part::object))
            return;
        hasChanged = true;
        const Class& type = object.GetClass();
        Part& part = record.parts.emplace_back(object, &type, name, record.parts.empty() ? 0 : ++record.lastPartId);
        for (const Property* property : type.GetReplicatedProperties())
            part.fields.push_back(
                {.condition = property->replication.condition, .traffic = &traffic[{&type, property->name}]});
        if (part.id == 0)
            part.fields.push_back({.traffic = &traffic[{&type, "(scale and tags)"}]});
    };
    add(*record.actor, {});
    record.actor->ForEachComponent([&](ActorComponent& component) {
        if (component.GetClass().HasNetMembers())
            add(component, component.GetName());
    });
    return hasChanged;
}

void ActorTable::Survey(NetActor& record, Change& change)
{
    const Actor& actor = *record.actor;
    record.needsSurvey = false;
    change.isResettled = true;
    change.isReshaped = SurveyParts(record) || record.hasPlace != (actor.GetRoot() != nullptr) ||
                        record.settings.replicatesMovement != actor.GetNet().replicatesMovement;
    record.parts.front().fields.back().isDirty = true;
    record.hasPlace = actor.GetRoot() != nullptr;
    record.settings = actor.GetNet();
    record.settings.relevancy = NetAccess::GetRelevancy(actor);
    record.placement = PlacedActors::GetPlacement(actor);
    record.level = record.placement != 0 ? &actor.GetLevel() : nullptr;

    const SceneComponent* parent = record.hasPlace ? actor.GetRoot()->GetParent() : nullptr;
    if (const LifetimeId now = Handle(parent).GetLifetime(); std::exchange(record.parent, now) != now)
        record.place.space = (record.place.space + 1) % Place::SpaceCount;
    scratch_.bytes.clear();
    const auto nameActor = [this](const Actor& each) { return NameActor(each); };
    ValueWriter writer{scratch_, nameActor};
    writer.WriteObject(actor.GetOwner());
    writer.WriteObject(parent);
    change.isReshaped |= record.relatives != scratch_.bytes;
    record.relatives = scratch_.bytes;
    if (record.hasPlace)
        Wake(record);
}

bool ActorTable::ReadPlace(NetActor& record)
{
    const SceneComponent& root = *record.actor->GetRoot();
    const Vec3 location = root.GetRelativeLocation();
    Place place = Place::From(location, root.GetRelativeRotation());
    place.space = record.place.space;
    record.location = root.GetParent() ? root.GetWorldLocation() : location;
    if (place == record.place && record.movedIn != 0)
        return false;
    record.odometer += std::min(record.place.MeasureTo(place), Place::ShortReach);
    record.place = place;
    record.shortPlace = place.PackShort();
    if (record.settings.replicatesMovement || record.movedIn == 0)
        record.movedIn = frame_ + 1;
    return true;
}

void ActorTable::EncodeFields(NetActor& record)
{
    bool namesDeferred = false;
    const auto nameActor = [&](const Actor& each) {
        namesDeferred |= !NetAccess::HasJoinedWorld(each);
        return NameActor(each);
    };
    for (Part& part : record.parts)
    {
        const auto properties = part.type->GetReplicatedProperties();
        for (std::size_t index = 0; index < part.fields.size(); ++index)
        {
            Field& field = part.fields[index];
            if (!field.isDirty)
                continue;
            scratch_.bytes.clear();
            if (index < properties.size())
                ValueWriter{scratch_, nameActor, properties[index]->replication.step}.Write(
                    properties[index]->getType(),
                    reinterpret_cast<const std::byte*>(part.object.Get()) + properties[index]->offset);
            else
            {
                for (int axis = 0; axis < 3; ++axis)
                    scratch_.Fixed(std::isfinite(record.scale[axis]) ? record.scale[axis] : 1);
                for (const Name tag : record.actor->GetTags())
                    scratch_.Block(tag.GetText());
            }
            // An actor that is still deferred has no id, so whatever refers to it is encoded again.
            field.isDirty = std::exchange(namesDeferred, false);
            if (field.isDirty)
                Queue(record);
            if (scratch_.bytes.size() > MaxValueSize)
                LogError("{}.{} was not sent: it takes {} bytes, and the limit is {}", part.type->GetName(),
                         index < properties.size() ? properties[index]->name : "Tags", scratch_.bytes.size(),
                         MaxValueSize);
            else if (field.bytes != scratch_.bytes)
            {
                field.bytes = scratch_.bytes;
                record.fieldsChangedIn = field.changedIn = frame_ + 1;
            }
        }
    }
}

void ActorTable::Refresh(NetActor& record)
{
    Change change{&record};
    const SceneComponent* root = record.actor->GetRoot();
    const bool wasQueued = std::exchange(record.isQueued, false);
    if (record.needsSurvey ||
        (root && record.parent != (root->GetParent() ? root->GetParent()->GetLifetime() : LifetimeId())))
        Survey(record, change);
    const bool isRescaled = root && std::exchange(record.scale, root->GetRelativeScale()) != record.scale;
    if (isRescaled)
        record.parts.front().fields.back().isDirty = true;
    // Nothing tells one that is attached that it has been carried off.
    change.hasMoved = root && (ReadPlace(record) || root->GetParent());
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
    for (const NetActor* record : ended_)
        byId_.erase(NetId{record->id});
    ended_.clear();
}
}
