#pragma once

#include "src/Movement.h"

#include <lantern/world/Level.h>

namespace lantern::net
{
class Recipient;
class InterestGrid;
struct Copy;
struct NetActor;

/// What has been sent of one member of one class.
struct Traffic
{
    std::uint64_t count = 0;
    std::uint64_t bits = 0;
};

/// One property, encoded once for every client.
struct Field
{
    std::string bytes;
    std::uint32_t changedIn = 0; ///< A frame.
    NetCondition condition = NetCondition::Always;
    bool isDirty = true;
    Traffic* traffic = nullptr;
};

/// An actor, or one of its components that has net members. An actor's has one more field, for its scale and tags.
struct Part
{
    Handle<Object> object;
    const Class* type = nullptr;
    Name name;
    std::uint32_t id = 0;       ///< The actor's own is 0.
    std::uint32_t addedIn = 0;  ///< A frame.
    std::uint32_t calledIn = 0; ///< It outlasts its component until that frame's calls are sent.
    std::vector<Field> fields;
};

/// One client that has an actor. It repeats what marking a change needs, which so touches no Copy.
struct Watcher
{
    Copy* copy;
    Recipient* connection;
    std::uint32_t slot;
};

/// A place, encoded once for every client.
struct Motion
{
    std::uint32_t movedIn = 0;
    std::uint32_t odometer = 0; ///< The centimetres that it has gone, which bound how far behind a client can be.
    std::uint32_t shortPlace = 0;
    Place place;
};

/// What an actor hangs from. The copy of a client that lacks it is loose: it gets the place in the world.
struct Attachment
{
    LifetimeId parent;           ///< A component.
    std::string parentName;      ///< Encoded.
    NetActor* carrier = nullptr; ///< The parent's actor, if that has a record.
    bool isParentOnlyHere = false;
    Motion looseMotion;
    Vec3 parentScale{1};
    int looseCopyCount = 0;
};

/// The server's record of a replicated actor. It holds all that is sent, and so outlasts the actor until that is done.
struct NetActor
{
    // What each movement update reads comes first.
    NetId id = 0;
    std::uint32_t fieldsChangedIn = 0;
    Motion motion;
    Traffic* moveTraffic = nullptr;
    std::vector<Watcher> watchers;

    Actor* actor = nullptr; ///< Null once it has ended.
    std::vector<Part> parts;
    std::uint32_t lastPartId = 0;
    std::string ownerName; ///< Encoded.
    Vec3 scale{1};
    Vec3 location{0}; ///< In the world.
    NetSettings settings{.relevancy = Relevancy::Never};
    Recipient* owner = nullptr;
    Handle<Level> level; ///< If it was placed.
    std::uint64_t placement = 0;
    EndPlayReason endReason = EndPlayReason::Destroyed;

    InterestGrid* grid = nullptr;
    glm::ivec2 cell{0};
    std::size_t placeInCell = 0;

    int restingFrames = 0;
    bool hasPlace = false;
    bool isAwake = false; ///< Its place is looked at in each frame.
    bool isQueued = false;
    bool needsSurvey = true;
    bool isInfo = false;

    Attachment attachment;
    std::vector<NetActor*> riders; ///< Those whose carrier it is.
};
}
