#include "src/client/Proxies.h"

#include <lantern/core/Log.h>

// How a client takes in what the server says of an actor. Only constructors run here.
namespace lantern::net
{
namespace
{
constexpr std::size_t MaxClassName = 1024;

std::unexpected<Error> MalformedActor()
{
    return BadInput("the server's description of an actor is malformed");
}
}

Result<const Class*> Proxies::ReadClass(Reader& in, const Class& base)
{
    const std::size_t number = in.Number(classes_.size());
    if (number == classes_.size())
    {
        const std::string_view name = in.Block(MaxClassName);
        const Result<const Class*> type = world_.GetServices().Get<ClassRegistry>().Resolve(name, base);
        if (!type)
            return Failure("the server names a class that cannot be used here: {}", type.error().message);
        classes_.push_back(*type);
    }
    if (!in.IsValid() || !classes_[number]->IsChildOf(base))
        return MalformedActor();
    return classes_[number];
}

// Null for a placed actor that this client's map lacks, or has as another class.
Proxy* Proxies::FindOrMake(NetId id, const Class& type, std::uint64_t placement)
{
    if (const auto known = byId_.find(id); known != byId_.end())
        return &known->second.actor->GetClass() == &type ? &known->second : nullptr;
    Actor* actor = placement != 0 ? placed_.Find(placement) : nullptr;
    if (actor && (&actor->GetClass() != &type || Find(*actor)))
    {
        if (actor->IsA<WorldSettings>())
            return nullptr;
        detail::NetAccess::End(*actor, EndPlayReason::RemovedFromWorld);
        actor = nullptr;
    }
    const bool isPlaced = actor != nullptr;
    // A map that has been patched on one side only still plays: what is missing is spawned.
    if (placement != 0 && !actor && !std::exchange(hasWarnedOfMap_, true))
        LogWarning("The server's map has a {} that this one lacks; their content differs", type.GetName());
    if (!actor && !type.IsChildOf(ClassOf<WorldSettings>()))
        actor = world_.SpawnActorDeferred<Actor>(type);
    if (!actor)
        return nullptr;
    detail::NetAccess::Hold(*actor);
    idsByActor_.emplace(actor, id);
    Proxy& proxy = byId_[id] = {.id = id, .actor = actor, .isPlaced = isPlaced};
    proxy.pieces.push_back({actor, 0, std::vector<Proxy::Value>(type.GetReplicatedProperties().size() + 1)});
    return &proxy;
}

Result<> Proxies::ReadPieces(Reader& in, Proxy* proxy)
{
    std::vector<Proxy::Piece> pieces;
    for (std::size_t left = in.Count(); left > 0; --left)
    {
        const std::uint32_t id = in.Number32();
        const std::string_view name = in.Block();
        const Class& type = *LN_TRY(ReadClass(in, ClassOf<ActorComponent>()));
        if (id == 0 || !type.HasNetMembers() || std::ranges::contains(pieces, id, &Proxy::Piece::id))
            return MalformedActor();
        if (proxy)
            pieces.push_back({.id = id, .type = &type, .name = Name(name)});
    }
    if (!proxy)
        return {};
    for (Proxy::Piece& piece : pieces)
    {
        if (Proxy::Piece* known = proxy->FindPiece(piece.id); known && known->type == piece.type)
            piece = std::exchange(*known, {});
        else
            piece.values.resize(piece.type->GetReplicatedProperties().size());
    }
    pieces.insert(pieces.begin(), std::exchange(proxy->pieces.front(), {}));
    for (Proxy::Piece& gone : proxy->pieces)
    {
        for (Proxy::Value& value : gone.values)
            Unname(*proxy, value);
        proxy->leaving.push_back(gone.object);
    }
    proxy->pieces = std::move(pieces);
    return {};
}

Result<> Proxies::ReadDescription(Reader& in, std::uint32_t frame, double time)
{
    const NetId id = in.Number32();
    const auto flags = in.Number(UINT8_MAX);
    const std::uint64_t placement = (flags & IsPlaced) != 0 ? in.Fixed<std::uint64_t>() : 0;
    const Class& type = *LN_TRY(ReadClass(in, ClassOf<Actor>()));
    const std::string_view relatives = in.Block();
    BitReader placeBits((flags & HasPlace) != 0 ? in.Block() : std::string_view());
    const PlaceUpdate update = (flags & HasPlace) != 0 ? PlaceUpdate::Read(placeBits) : PlaceUpdate();
    if (!in.IsValid() || !placeBits.IsValid() || update.isShort || id == 0 || type.IsChildOf(ClassOf<GameRules>()))
        return MalformedActor();

    Proxy* proxy = FindOrMake(id, type, placement);
    LN_TRY(ReadPieces(in, proxy));
    const std::string_view fields = in.Block();
    if (!proxy)
        return {};
    const bool isBack = !std::exchange(proxy->isPresent, true) || !std::exchange(proxy->isConfirmed, true);
    proxy->isConfirmed = true;
    const bool wasFollowing =
        std::exchange(proxy->followsServer, (flags & HasPlace) != 0 && (flags & ReplicatesMovement) != 0);
    detail::NetAccess::SetRole(*proxy->actor,
                               (flags & IsOwned) != 0 ? NetRole::AutonomousProxy : NetRole::SimulatedProxy);
    proxy->isHanging = (flags & IsHanging) != 0;
    proxy->relatives.bytes = relatives;
    proxy->relatives.needsReading = true;
    // A move that overtook this is newer, unless it was relative to something else.
    const bool jumps = proxy->isNew || isBack || !wasFollowing || update.place.space != proxy->place.space;
    if ((flags & HasPlace) != 0 && (jumps || frame > proxy->placeFrame))
    {
        proxy->needsPlacing |= proxy->isNew || isBack || update.place.space != proxy->place.space;
        jumps ? proxy->track.Reset(time, update.place) : proxy->track.Add(time, update.place, 0.1);
        proxy->place = update.place;
        proxy->placeFrame = frame;
        Wake(*proxy);
    }
    Touch(*proxy);
    TouchNamers(id);
    if (!LN_TRY(ReadFields(*proxy, fields, frame)))
        return MalformedActor();
    return {};
}

Result<bool> Proxies::ReadFields(Proxy& proxy, std::string_view record, std::uint32_t frame)
{
    bool isWhole = true;
    for (Reader in(record); in.HasMore();)
    {
        const std::uint64_t address = in.Number(std::uint64_t{UINT32_MAX} << 8U);
        const std::string_view bytes = in.Block();
        Proxy::Piece* piece = proxy.FindPiece(static_cast<std::uint32_t>(address >> 8U));
        if (!in.IsValid() || bytes.empty() || (piece && (address & 0xFFU) >= piece->values.size()))
            return BadInput("the server's update of a {} is malformed", proxy.actor->GetClass().GetName());
        isWhole = isWhole && piece;
        Proxy::Value* value = piece ? &piece->values[address & 0xFFU] : nullptr;
        if (!value || frame < value->frame)
            continue;
        value->frame = frame;
        if (value->bytes == bytes)
            continue;
        value->bytes = bytes;
        value->isNew = value->needsReading = true;
        Touch(proxy);
    }
    return isWhole;
}
}
