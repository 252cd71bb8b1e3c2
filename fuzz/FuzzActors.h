#pragma once

#include <lantern/character/Character.h>
#include <lantern/gameplay/GameMode.h>
#include <lantern/world/World.h>

#include <map>

namespace lantern::fuzz
{
LN_ENUM()
enum class Flavour : std::uint8_t
{
    Plain,
    Salty = 7,
};

/// One of each kind of value that can be sent.
LN_STRUCT()
struct Assortment
{
    LN_PROPERTY()
    bool flag = false;
    LN_PROPERTY()
    std::int64_t large = 0;
    LN_PROPERTY()
    std::uint8_t small = 0;
    LN_PROPERTY()
    double real = 0;
    LN_PROPERTY()
    std::string text;
    LN_PROPERTY()
    Flavour flavour = Flavour::Plain;
    LN_PROPERTY()
    Vec3 place;
    LN_PROPERTY()
    std::vector<Handle<Actor>> others;
    LN_PROPERTY()
    std::map<Name, float> weights;
    LN_PROPERTY()
    SubclassOf<Actor> kind;
};

LN_CLASS()
class Dial : public ActorComponent
{
    LN_BODY(Dial)
public:
    LN_FUNCTION(Server, Unreliable)
    void Turn(float amount);
    void OnTurn(float amount) { level = amount; }

    LN_PROPERTY(Step = 0.5)
    Replicated<float> level;
};

LN_CLASS()
class Specimen : public Actor
{
    LN_BODY(Specimen)
public:
    Specimen() { AddComponent<SceneComponent>("Root"); }
    void Count() { ++events; }

    LN_FUNCTION(Server)
    void Offer(const Assortment& given, Handle<Actor> about);
    void OnOffer(const Assortment& given, const Handle<Actor>& about)
    {
        ++offers;
        goods = given;
        partner = about;
    }
    LN_FUNCTION(Client)
    void Tell(const Assortment& given);
    void OnTell(const Assortment& /*given*/) { ++events; }
    LN_FUNCTION(Multicast, Unreliable)
    void Flash(int times);
    void OnFlash(int /*times*/) { ++events; }

    LN_PROPERTY(OnChange = Count)
    Replicated<Assortment> goods;
    LN_PROPERTY(OnChange = Count)
    Replicated<Handle<Actor>> partner;
    LN_PROPERTY(OwnerOnly)
    Replicated<int> secret;
    LN_PROPERTY(Step = 0.25)
    Replicated<Vec2> coarse = Vec2(0);

    int events = 0;
    int offers = 0;
};

LN_CLASS()
class Sprinter : public Character
{
    LN_BODY(Sprinter)
public:
    void PreMove(MoveStep& step) override
    {
        LN_VERIFY(!HasAuthority() || (effort >= 0 && effort <= 2), "an input is out of its range");
        step.speedScale = effort;
        spent += effort * step.dt;
    }

    LN_PROPERTY(MoveInput, Min = 0, Max = 2)
    float effort = 1;
    LN_PROPERTY(MoveInput)
    Flavour gait = Flavour::Plain;
    LN_PROPERTY(Predicted)
    float spent = 0;
};

LN_CLASS()
class RaceMode : public GameMode
{
    LN_BODY(RaceMode)
public:
    RaceMode() { pawnClass = ClassOf<Sprinter>(); }
};
}
