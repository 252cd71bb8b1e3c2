#pragma once

#include "src/PlacedActors.h"
#include "src/ValueCodec.h"
#include "src/client/Track.h"

#include <set>

namespace lantern::net
{
/// A client's record of one of the server's actors. It keeps each value as it was sent, to read it again when an
/// actor that it names arrives, or when the client has overwritten it.
struct Proxy
{
    struct Value
    {
        std::string bytes;
        std::uint32_t frame = 0;
        std::vector<NetId> named; ///< 0 stands for any that is named by its placement.
        std::uint64_t found = 0;  ///< A digest of the objects that those came to.
        bool isNew = false;
        bool needsReading = false;
    };
    struct Piece
    {
        Handle<Object> object;
        std::uint32_t id = 0;
        std::vector<Value> values;
        const Class* type = nullptr; ///< This and the name are a component's.
        Name name;
        bool isBound = false;  ///< Its component has been found or made.
        bool isCalled = false; ///< It no longer waits for another piece of its name to go.
    };

    [[nodiscard]] Piece* FindPiece(std::uint32_t pieceId);

    NetId id = 0;
    Handle<Actor> actor;
    std::vector<Piece> pieces;
    std::vector<Handle<Object>> leaving; ///< Components that the server no longer has.
    Value relatives;
    Vec3 parentScale{1}; ///< Of a parent that this client lacks.
    Place place;
    std::uint32_t placeFrame = 0;
    Track track;
    bool isPlaced = false;
    bool isPresent = true; ///< A placed actor stays when it is no longer relevant.
    bool isNew = true;
    bool isTouched = false;
    bool isHanging = false;
    bool needsPlacing = false;
    bool isMoving = false;
    bool followsServer = false;
    bool isConfirmed = true; ///< False for one from the last map until the server names it.
};

/// A client's copies. What arrives is only noted; Apply then sets all of it before any hook or handler runs.
class Proxies
{
public:
    explicit Proxies(World& world) : world_(world), placed_(world) {}

    /// Null unless it is present.
    [[nodiscard]] Proxy* Find(NetId id);
    [[nodiscard]] Proxy* Find(const Actor& actor);
    [[nodiscard]] Actor* FindActor(ActorRef name);
    [[nodiscard]] ActorRef NameActor(const Actor& actor);

    [[nodiscard]] Result<> ReadDescription(Reader& in, std::uint32_t frame, double time);
    /// False if it names a component that has yet to arrive.
    [[nodiscard]] Result<bool> ReadFields(Proxy& proxy, std::string_view record, std::uint32_t frame);
    [[nodiscard]] Result<> Apply(const std::function<void()>& onArrived);
    /// True if that piece has no component yet, which the next Apply then makes.
    [[nodiscard]] bool HastenPiece(NetId id, std::uint32_t pieceId);
    /// Puts back the server's value. False if it has sent none.
    bool Restore(Proxy& proxy, const Object& object, std::size_t index);

    void Forget(NetId id);
    void End(NetId id, EndPlayReason reason);
    /// Drops the record of an actor that is ending for any cause.
    void Drop(const Actor& actor);
    void BeginMap();
    void EndUnconfirmed();
    /// Reads again whatever names that actor; 0 for a level that has arrived.
    void TouchNamers(NetId id);

    void Wake(Proxy& proxy);
    void Interpolate(double time);

private:
    using Handler = std::pair<Handle<Object>, std::size_t>; ///< By its property's index.

    [[nodiscard]] Result<const Class*> ReadClass(Reader& in, const Class& base);
    [[nodiscard]] Proxy* FindOrMake(NetId id, const Class& type, std::uint64_t placement);
    [[nodiscard]] Result<> ReadPieces(Reader& in, Proxy* proxy);
    void Touch(Proxy& proxy);
    void Unname(const Proxy& proxy, Proxy::Value& value);
    /// Calls `read`, and notes the actors that it names. True if the outcome differs from the last time.
    [[nodiscard]] Result<bool> Decode(const Proxy& proxy, Proxy::Value& value, double step,
                                      FunctionRef<void(ValueReader&)> read);
    [[nodiscard]] Result<> ApplyRelatives(Proxy& proxy);
    [[nodiscard]] Result<> BindPieces(Proxy& proxy, std::vector<Handle<Object>>& leaving);
    [[nodiscard]] Result<> ApplyValues(Proxy& proxy, Proxy::Piece& piece, std::vector<Handler>& handlers);

    World& world_;
    PlacedActors placed_;
    std::unordered_map<NetId, Proxy> byId_;
    std::unordered_map<const Actor*, NetId> idsByActor_;
    std::multiset<std::pair<NetId, NetId>> namers_; ///< The named, then the one that names it.
    std::vector<const Class*> classes_;
    std::vector<NetId> touched_;
    std::vector<NetId> moving_;
    bool hasWarnedOfMap_ = false;
};
}
