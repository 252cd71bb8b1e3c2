#pragma once

#include <lantern/ui/Widget.h>

#include <map>

namespace lantern::test
{
LN_ENUM()
enum class Mood : std::uint8_t
{
    Calm,
    Wild,
};

LN_STRUCT()
struct Entry
{
    LN_PROPERTY()
    std::string name;
    LN_PROPERTY()
    int points = 0;
};

LN_CLASS()
class Owner : public Object
{
    LN_BODY(Owner)
public:
    LN_PROPERTY()
    int age = 7;
};

/// Has a property of each kind, and notes what is called.
LN_CLASS()
class Form : public Widget
{
    LN_BODY(Form)
public:
    Form()
    {
        document = "/Game/Form.html";
        isMenu = true;
    }
    void OnBack() override { calls.emplace_back("back"); }

    LN_FUNCTION()
    void Note(const std::string& what) { calls.push_back(what); }
    LN_FUNCTION()
    void Remove(int index) { entries.erase(entries.begin() + index); }
    LN_FUNCTION()
    [[nodiscard]] int Twice(int number) const { return 2 * number; }

    LN_PROPERTY()
    std::string text;
    LN_PROPERTY()
    int count = 0;
    LN_PROPERTY(Min = 0, Max = 10)
    float level = 0;
    LN_PROPERTY()
    bool isOn = false;
    LN_PROPERTY()
    Mood mood = Mood::Calm;
    LN_PROPERTY()
    Color tint{1, 0, 0};
    LN_PROPERTY()
    std::vector<Entry> entries;
    LN_PROPERTY()
    std::map<std::string, int> stock;
    LN_PROPERTY()
    Handle<Owner> other;

    std::vector<std::string> calls;
};
}
