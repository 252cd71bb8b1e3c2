#include "src/client/Proxies.h"

#include <cfloat>
#include <cmath>

// How what has arrived reaches a client's actors.
namespace lantern::net
{
using detail::NetAccess;

namespace
{
Vec3 ReadScale(Reader& in)
{
    const Vec3 scale{in.Fixed<float>(), in.Fixed<float>(), in.Fixed<float>()};
    if (!std::isfinite(scale.x) || !std::isfinite(scale.y) || !std::isfinite(scale.z))
        in.Fail();
    return scale;
}
}

Result<bool> Proxies::Decode(const Proxy& proxy, Proxy::Value& value, double step, FunctionRef<void(ValueReader&)> read)
{
    Unname(proxy, value);
    std::uint64_t found = 0;
    const auto findActor = [&](ActorRef name) {
        value.named.push_back(name.id);
        namers_.emplace(name.id, proxy.id);
        return FindActor(name);
    };
    Reader in(value.bytes);
    ValueReader reader{.in = in,
                       .classes = world_.GetServices().Get<ClassRegistry>(),
                       .findActor = findActor,
                       .step = step,
                       .digest = &found};
    read(reader);
    value.needsReading = false;
    if (!reader.missingClass.empty())
        return Failure("the server names a class that cannot be used here: {:?}", reader.missingClass.substr(0, 100));
    if (!in.IsDone())
        return BadInput("a value of the server's {} is malformed", proxy.actor->GetClass().GetName());
    const bool hasFoundOthers = std::exchange(value.found, found) != found;
    return std::exchange(value.isNew, false) || hasFoundOthers;
}

Result<> Proxies::ApplyRelatives(Proxy& proxy)
{
    Actor& actor = *proxy.actor;
    SceneComponent* root = actor.GetRoot();
    if (proxy.relatives.needsReading)
    {
        const Actor* owner = nullptr;
        SceneComponent* parent = nullptr;
        Vec3 parentScale(1);
        LN_TRY(Decode(proxy, proxy.relatives, 0, [&](ValueReader& reader) {
            owner = Cast<Actor>(reader.ReadObject());
            parent = Cast<SceneComponent>(reader.ReadObject());
            if (reader.in.HasMore())
                parentScale = ReadScale(reader.in);
        }));
        if (Proxy::Value& scale = proxy.pieces.front().values.back();
            std::exchange(proxy.parentScale, parentScale) != parentScale)
            scale.needsReading = !scale.bytes.empty();
        // A loop can only be with a copy that is out of date, which gives way.
        if (owner && owner != &actor && owner->IsOwnedBy(actor))
            static_cast<void>(const_cast<Actor*>(owner)->SetOwner(nullptr));
        static_cast<void>(actor.SetOwner(owner));
        if (root && root->GetParent() != parent)
        {
            root->Detach(SceneComponent::Keep::RelativeTransform);
            if (parent && !root->AttachTo(*parent))
            {
                parent->GetOwner().Detach(SceneComponent::Keep::RelativeTransform);
                static_cast<void>(root->AttachTo(*parent));
            }
        }
    }
    if (std::exchange(proxy.needsPlacing, false) && root)
        root->SetRelativeTransform({proxy.place.GetLocation(), proxy.place.GetRotation(), root->GetRelativeScale()});
    return {};
}

Result<> Proxies::ApplyValues(Proxy& proxy, Proxy::Piece& piece, std::vector<Handler>& handlers)
{
    Object* object = piece.object.Get();
    for (std::size_t index = 0; object && index < piece.values.size(); ++index)
    {
        Proxy::Value& value = piece.values[index];
        if (!value.needsReading)
            continue;
        const auto properties = object->GetClass().GetReplicatedProperties();
        if (index < properties.size())
        {
            const Property& property = *properties[index];
            const auto read = [&](ValueReader& reader) {
                reader.Read(property.getType(), reinterpret_cast<std::byte*>(object) + property.offset);
            };
            if (LN_TRY(Decode(proxy, value, property.replication.step, read)) && property.replication.onChange)
                handlers.emplace_back(object, index);
            continue;
        }
        LN_TRY(Decode(proxy, value, 0, [&](ValueReader& reader) {
            Reader& in = reader.in;
            const Vec3 scale = ReadScale(in);
            std::vector<Name> tags;
            while (in.HasMore())
                tags.emplace_back(in.Block());
            if (!in.IsValid())
                return;
            if (SceneComponent* root = proxy.actor->GetRoot())
                root->SetRelativeScale(glm::clamp(scale * proxy.parentScale, -FLT_MAX, FLT_MAX));
            proxy.actor->SetTags(tags);
        }));
    }
    return {};
}

// A component that is added to a playing actor has its values before its first hook.
Result<> Proxies::BindPieces(Proxy& proxy, std::vector<Handle<Object>>& leaving)
{
    const Handle<Actor> actor = proxy.actor;
    const NetId id = proxy.id;
    Result<> outcome;
    for (std::size_t index = 1; Find(id) && index < proxy.pieces.size(); ++index)
    {
        Proxy::Piece& piece = proxy.pieces[index];
        if (piece.isBound)
            continue;
        ActorComponent* own = actor->FindComponent(piece.name);
        // The component that this one replaces may have calls to run yet.
        const bool isHeld = own && std::ranges::contains(proxy.pieces, Handle<Object>(own), &Proxy::Piece::object);
        if (isHeld && !piece.isCalled)
            continue;
        piece.isBound = true;
        if (own && &own->GetClass() == piece.type && !isHeld && !std::ranges::contains(leaving, Handle<Object>(own)))
        {
            piece.object = own;
            continue;
        }
        if (own)
            own->Destroy();
        if (!Find(id) || actor->FindComponent(piece.name))
            continue;
        NetAccess::AddFromServer(*actor, *piece.type, piece.name, [&](ActorComponent& added) {
            piece.object = added;
            std::vector<Handler> unneeded;
            outcome = outcome.and_then([&] { return ApplyValues(proxy, piece, unneeded); });
        });
    }
    if (Find(id) && proxy.isNew)
        actor->ForEachComponent([&](const ActorComponent& each) {
            if (each.GetClass().HasNetMembers() && NetAccess::IsServers(each) &&
                !std::ranges::contains(proxy.pieces, Handle<Object>(each), &Proxy::Piece::object))
                leaving.emplace_back(each);
        });
    return outcome;
}

// Any hook may end the world's actors, so each step finds its proxy again.
Result<> Proxies::Apply(const std::function<void()>& onArrived)
{
    const std::vector<NetId> touched = std::exchange(touched_, {});
    std::vector<Handle<Object>> leaving;
    for (const NetId id : touched)
    {
        if (const auto found = byId_.find(id); found != byId_.end())
        {
            found->second.isTouched = false;
            leaving.append_range(std::exchange(found->second.leaving, {}));
            LN_TRY(BindPieces(found->second, leaving));
        }
    }
    for (const Handle<Object>& component : leaving)
        if (auto* gone = Cast<ActorComponent>(component.Get()))
            gone->Destroy();

    std::vector<Handler> handlers;
    std::vector<Handle<Actor>> arrived;
    for (const NetId id : touched)
    {
        const auto found = byId_.find(id);
        if (found == byId_.end())
            continue;
        Proxy& proxy = found->second;
        // One that has yet to begin play runs all of its handlers when it does.
        const std::size_t before = handlers.size();
        LN_TRY(ApplyRelatives(proxy));
        for (Proxy::Piece& piece : proxy.pieces)
            LN_TRY(ApplyValues(proxy, piece, handlers));
        if (!proxy.actor->HasBegunPlay())
            handlers.resize(before);
        if (std::exchange(proxy.isNew, false))
            arrived.push_back(proxy.actor);
    }

    for (const Handle<Actor>& actor : arrived)
        if (actor)
            NetAccess::Initialize(*actor);
    // A parent may be a component that its actor has only now constructed.
    for (const NetId id : touched)
    {
        Proxy* proxy = arrived.empty() ? nullptr : Find(id);
        if (!proxy || !proxy->isHanging || proxy->actor->GetAttachParent())
            continue;
        proxy->relatives.needsReading = true;
        LN_TRY(ApplyRelatives(*proxy));
    }
    if (onArrived && (!arrived.empty() || !world_.HasBegunPlay()))
        onArrived();
    for (const Handle<Actor>& actor : arrived)
        if (actor)
            NetAccess::Release(*actor);
    for (const auto& [object, index] : handlers)
        if (object)
            NetAccess::RunHandler(*object, index);
    return {};
}

bool Proxies::Restore(Proxy& proxy, const Object& object, std::size_t index)
{
    const auto piece = std::ranges::find(proxy.pieces, Handle(object), &Proxy::Piece::object);
    if (piece == proxy.pieces.end() || piece->values[index].bytes.empty())
        return false;
    // One that waits to be read is about to be overwritten anyway.
    Proxy::Value& value = piece->values[index];
    const Property& property = *object.GetClass().GetReplicatedProperties()[index];
    if (!value.needsReading)
        static_cast<void>(Decode(proxy, value, property.replication.step, [&](ValueReader& reader) {
            reader.Read(property.getType(), reinterpret_cast<std::byte*>(piece->object.Get()) + property.offset);
        }));
    return true;
}
}
