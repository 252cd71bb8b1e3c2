#pragma once

#include "Journal.h"

#include <lantern/world/Actor.h>

#include <map>
#include <memory>
#include <optional>

namespace lantern::test
{
enum class Metal : std::uint8_t
{
    Iron,
    Brass = 200,
};

struct Tumbler
{
    std::string mark = "plain";
    Metal metal = Metal::Brass;
    const Actor* maker = nullptr;
};

LN_STRUCT()
struct KeyRing
{
    LN_PROPERTY()
    int keys = 0;
    std::unique_ptr<int> charm;
};

/// A game's own C++ class, with each kind of member that scripts can use, and some that they cannot.
LN_CLASS()
class Padlock : public Actor
{
    LN_BODY(Padlock)
public:
    /// Says <b>how</b> & when.
    [[nodiscard]] std::string Describe(std::string_view start, int times = 2, bool isLoud = false) const
    {
        return Format("{} {} {} {}", start, times, isLoud, pins);
    }
    [[nodiscard]] std::optional<Tumbler> Polish(Tumbler tumbler) const
    {
        tumbler.mark += "!";
        return tumbler.metal == Metal::Iron ? std::nullopt : std::optional(tumbler);
    }
    [[nodiscard]] Result<int> Open(const std::vector<int>& digits)
    {
        if (digits != std::vector{1, 2})
            return BadInput("wrong code");
        onOpened.Broadcast(*this, 2.5F);
        return 12;
    }
    static void Double(std::map<std::string, int>& counts)
    {
        for (auto& [key, count] : counts)
            count *= 2;
    }

    // These are left out, and must not keep the module from compiling.
    void TakeRawMemory(void* /*memory*/) {}
    void Hang(KeyRing ring) { pins = std::exchange(ring.keys, 0); }
    void Turn(int /*times*/) {}
    void Turn(int /*times*/, bool /*isQuiet*/ = false) {}
    static consteval int Square(int side) { return side * side; }
    void Reset(this Padlock& self) { self.pins = 0; }

    [[nodiscard]] virtual int GetStrength(int bonus) const { return pins + bonus; }
    virtual int AddPin() { return ++pins; }
    virtual void Rattle(std::vector<Name>& /*sounds*/) {}
    virtual Result<> Approve(const Actor& /*visitor*/) { return {}; }

    LN_PROPERTY(Edit)
    int pins = 3;
    Delegate<Actor&, float> onOpened;

private:
    void Tick(float /*dt*/) override { Journal::Note(*this, "Padlock.Tick"); }
    void BeginPlay() override { Journal::Note(*this, "Padlock.BeginPlay"); }
};
}
