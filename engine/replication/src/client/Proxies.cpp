#include "src/client/Proxies.h"

namespace lantern::net
{
Proxy::Piece* Proxy::FindPiece(std::uint32_t pieceId)
{
    const auto found = std::ranges::find(pieces, pieceId, &Piece::id);
    return found != pieces.end() ? &*found : nullptr;
}

Proxy* Proxies::Find(NetId id)
{
    const auto found = byId_.find(id);
    return found != byId_.end() && found->second.isPresent ? &found->second : nullptr;
}

Proxy* Proxies::Find(const Actor& actor)
{
    const auto found = idsByActor_.find(&actor);
    return found != idsByActor_.end() ? &byId_.at(found->second) : nullptr;
}

Actor* Proxies::FindActor(ActorRef name)
{
    if (name.id == 0)
        return placed_.Find(name.placement);
    const auto found = byId_.find(name.id);
    return found != byId_.end() ? found->second.actor.Get() : nullptr;
}

ActorRef Proxies::NameActor(const Actor& actor)
{
    const Proxy* proxy = Find(actor);
    return proxy ? ActorRef{proxy->id} : ActorRef{0, PlacedActors::GetPlacement(actor)};
}

void Proxies::Touch(Proxy& proxy)
{
    if (!std::exchange(proxy.isTouched, true))
        touched_.push_back(proxy.id);
}

bool Proxies::HastenPiece(NetId id, std::uint32_t pieceId)
{
    Proxy* proxy = pieceId != 0 ? Find(id) : nullptr;
    Proxy::Piece* piece = proxy ? proxy->FindPiece(pieceId) : nullptr;
    if (!piece || piece->isBound)
        return false;
    piece->isCalled = true;
    Touch(*proxy);
    return true;
}

void Proxies::TouchNamers(NetId id)
{
    for (auto each = namers_.lower_bound({id, 0}); each != namers_.end() && each->first == id; ++each)
    {
        Proxy& namer = byId_.at(each->second);
        namer.relatives.needsReading |= std::ranges::contains(namer.relatives.named, id);
        for (Proxy::Piece& piece : namer.pieces)
            for (Proxy::Value& value : piece.values)
                value.needsReading |= std::ranges::contains(value.named, id);
        Touch(namer);
    }
}

void Proxies::Unname(const Proxy& proxy, Proxy::Value& value)
{
    for (const NetId named : value.named)
        namers_.erase(namers_.find({named, proxy.id}));
    value.named.clear();
}

void Proxies::Forget(NetId id)
{
    if (Proxy* proxy = Find(id); proxy && proxy->isPlaced)
        proxy->isPresent = false;
    else
        End(id, EndPlayReason::RemovedFromWorld);
}

void Proxies::End(NetId id, EndPlayReason reason)
{
    if (Actor* actor = FindActor({id}))
        detail::NetAccess::End(*actor, reason);
}

void Proxies::Drop(const Actor& actor)
{
    Proxy* proxy = Find(actor);
    if (!proxy)
        return;
    Unname(*proxy, proxy->relatives);
    for (Proxy::Piece& piece : proxy->pieces)
        for (Proxy::Value& value : piece.values)
            Unname(*proxy, value);
    byId_.erase(idsByActor_.extract(&actor).mapped());
}

void Proxies::BeginMap()
{
    classes_.clear();
    hasWarnedOfMap_ = false;
    for (auto& [id, proxy] : byId_)
        proxy.isConfirmed = proxy.isPlaced = false;
}

void Proxies::EndUnconfirmed()
{
    std::set<NetId> unconfirmed;
    for (const auto& [id, proxy] : byId_)
        if (!proxy.isConfirmed)
            unconfirmed.insert(id);
    for (const NetId id : unconfirmed)
        End(id, EndPlayReason::LevelTransition);
}

void Proxies::Wake(Proxy& proxy)
{
    if (proxy.followsServer && !std::exchange(proxy.isMoving, true))
        moving_.push_back(proxy.id);
}

void Proxies::Interpolate(double time)
{
    std::erase_if(moving_, [&](NetId id) {
        const auto found = byId_.find(id);
        if (found == byId_.end())
            return true;
        Proxy& proxy = found->second;
        SceneComponent* root = proxy.followsServer ? proxy.actor->GetRoot() : nullptr;
        if (root)
        {
            const auto [location, rotation] = proxy.track.Advance(time);
            if (!detail::NetAccess::IsPredicted(*proxy.actor))
                root->SetRelativeTransform({location, rotation, root->GetRelativeScale()});
        }
        proxy.isMoving = root && !proxy.track.IsAtRest();
        // So that a move by the client's own code is undone.
        if (!proxy.isMoving)
            detail::NetAccess::WatchForMove(*proxy.actor);
        return !proxy.isMoving;
    });
}
}
