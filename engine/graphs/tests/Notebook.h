#pragma once

#include <lantern/core/Delegate.h>
#include <lantern/world/Actor.h>

#include <map>
#include <optional>

namespace lantern::test
{
LN_ENUM()
enum class Mood : std::uint8_t
{
    Calm,
    Cross,
};

/// It can be shown to a graph, but not made by one.
struct Visit
{
    Actor& visitor;
    int floor;
};

/// Keeps what its graph tells it, and has a member of each kind for that to use.
LN_CLASS()
class Notebook : public Actor
{
    LN_BODY(Notebook)
public:
    void Note(const std::string& line) { notes.push_back(line); }
    void Greet(const std::string& name, int times = 2) { Note(Format("{} x{}", name, times)); }
    void Show(Actor& actor) { Note(Format("actor {}", actor.GetName())); }
    void Show(ActorComponent& component) { Note(Format("component {}", component.GetName())); }
    void Double(int& number) { number *= 2; }
    Result<int> Halve(int number) const
    {
        return number % 2 == 0 ? Result<int>(number / 2) : Failure("{} is odd", number);
    }
    [[nodiscard]] std::optional<int> FindEven(int number) const
    {
        return number % 2 == 0 ? std::optional(number) : std::nullopt;
    }
    [[nodiscard]] int CountAsks() const { return ++asks; }
    static int GetSeven() { return 7; }

    virtual void Wake() { Note("C++ wakes"); }
    virtual int Guess(int hint) { return hint + 1; }
    virtual Result<> Admit(const std::string& name) { return name == "Mallory" ? Failure("C++ refuses") : Result<>(); }

    Delegate<const Visit&> onVisit;
    Delegate<int, int> onCount;

    LN_PROPERTY(Edit, Min = 0)
    int pages = 10;
    LN_PROPERTY(Edit)
    Mood mood = Mood::Calm;
    LN_PROPERTY()
    std::vector<int> marks{3, 1, 4};
    LN_PROPERTY()
    std::map<std::string, int> ages{{"Ada", 36}, {"Bob", 7}};

    std::vector<std::string> notes;
    mutable int asks = 0;

protected:
    void Whisper() { Note("whisper"); }

private:
    LN_PROPERTY()
    int secret_ = 0;
};

LN_CLASS()
class TickingNotebook : public Notebook
{
    LN_BODY(TickingNotebook)
public:
    void Tick(float /*dt*/) override { Note("C++ ticks"); }
};

LN_CLASS()
class SealedNotebook final : public Notebook
{
    LN_BODY(SealedNotebook)
};

LN_CLASS()
class Scrap : public Object
{
    LN_BODY(Scrap)
public:
    Delegate<> onTorn;
};
}
