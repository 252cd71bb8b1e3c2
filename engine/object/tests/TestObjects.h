#pragma once

#include <lantern/core/Math.h>
#include <lantern/object/AssetPath.h>
#include <lantern/object/Handle.h>
#include <lantern/object/SoftHandle.h>
#include <lantern/object/SubclassOf.h>

#include <array>
#include <map>
#include <optional>

namespace lantern::test
{
LN_ENUM()
enum class Mood : std::int8_t
{
    Grim = -1,
    Calm,
    Merry = 5,
};

LN_ENUM(Flags)
enum class Pockets : std::uint8_t
{
    None = 0,
    Left = 1,
    Inner = 2,
};

LN_STRUCT()
struct Slot
{
    LN_PROPERTY()
    std::string label = "empty";
    LN_PROPERTY()
    std::uint8_t count = 0;
    LN_PROPERTY()
    std::vector<Slot> inner;
};

/// Has one of everything.
LN_CLASS()
class Bag : public Object
{
    LN_BODY(Bag)
public:
    [[nodiscard]] int GetWeight() const { return weight_; }
    void SetWeight(int weight)
    {
        weight_ = weight;
        ++timesSet;
    }

    /// Says "hello".
    LN_FUNCTION()
    [[nodiscard]] std::string Greet(const std::string& whom, int times) const
    {
        return Format("{} x{}", whom, times * weight_);
    }

    LN_PROPERTY(Edit, Min = 0, Max = 10) /// How fast
                                         /// it goes.
    float speed = 1;
    LN_PROPERTY()
    bool isOpen = false;
    LN_PROPERTY()
    std::int64_t serial = 0;
    LN_PROPERTY()
    double ratio = 0;
    LN_PROPERTY()
    Name tag;
    LN_PROPERTY()
    Mood mood = Mood::Calm;
    LN_PROPERTY()
    Pockets pockets = Pockets::None;
    LN_PROPERTY()
    Color color;
    LN_PROPERTY()
    Transform place;
    LN_PROPERTY()
    Slot slot;
    LN_PROPERTY()
    std::map<Name, std::vector<Vec2>> routes;
    LN_PROPERTY()
    SubclassOf<Bag> kind;
    LN_PROPERTY()
    Handle<Bag> other;
    LN_PROPERTY()
    Handle<class Warehouse> home;
    std::optional<int> notReflected;
    LN_PROPERTY()
    AssetPath model;
    LN_PROPERTY(Transient)
    int timesSet = 0;

private:
    LN_PROPERTY(Setter = SetWeight)
    int weight_ = 2;
};

LN_CLASS()
class Sack : public Bag
{
    LN_BODY(Sack)
public:
    Sack() { speed = 4; }
};

/// Its constructor reads the defaults of a class that comes after it, both here and by name.
LN_CLASS()
class Barrow : public Object
{
    LN_BODY(Barrow)
public:
    Barrow();
    static inline bool readsItsOwn = false;
    int wheelSize;
};

LN_CLASS()
class Wheel : public Object
{
    LN_BODY(Wheel)
public:
    int size = 16;
};

inline Barrow::Barrow() : wheelSize(readsItsOwn ? GetDefaults<Barrow>().wheelSize : GetDefaults<Wheel>().size) {}

LN_CLASS(Formerly = Pouch, Formerly = Poke)
class Purse : public Bag
{
    LN_BODY(Purse)
public:
    LN_PROPERTY(Formerly = pennies)
    int coins = 0;
    LN_PROPERTY()
    std::map<int, std::string> labels;
    LN_PROPERTY()
    std::map<Mood, float> prices;
    LN_PROPERTY()
    SoftHandle<Bag> twin;
    LN_PROPERTY()
    SoftAssetPath lining;
    LN_PROPERTY()
    std::map<std::uint64_t, std::uint64_t> hashes;
};

class Node;

LN_STRUCT()
struct Edge
{
    LN_PROPERTY()
    Handle<Node> to;
    LN_PROPERTY()
    std::vector<Edge> further;
};

/// Refers to its kind in every way that the collector has to follow, and in two that it must not.
LN_CLASS()
class Node : public Object
{
    LN_BODY(Node)
public:
    LN_PROPERTY()
    Handle<Node> next;
    LN_PROPERTY(Transient)
    std::vector<Handle<Object>> list;
    LN_PROPERTY()
    std::map<int, Edge> edges;
    LN_PROPERTY(Weak)
    Handle<Node> watched;
    Handle<Node> notReflected;
};

/// Larger than a chunk, and strictly aligned.
LN_CLASS()
class Warehouse : public Object
{
    LN_BODY(Warehouse)
public:
    alignas(128) std::array<char, 100'000> goods{};
};
}
