#pragma once

#include <lantern/engine/Engine.h>
#include <lantern/engine/Subsystems.h>

#include <string>
#include <vector>

namespace lantern::test
{
/// What the objects of one engine have said, in whichever language.
LN_CLASS()
class Journal final : public EngineSubsystem
{
    LN_BODY(Journal)
public:
    static void Note(const Object& writer, std::string_view line)
    {
        lantern::GetEngine(writer).GetSubsystem<Journal>()->lines_.emplace_back(line);
    }
    static std::vector<std::string> Take(const Object& context)
    {
        return std::exchange(lantern::GetEngine(context).GetSubsystem<Journal>()->lines_, {});
    }

private:
    std::vector<std::string> lines_;
};
}
