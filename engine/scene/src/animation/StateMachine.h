#pragma once

#include <lantern/assets/Model.h>
#include <lantern/core/Result.h>

#include <memory>

namespace lantern
{
class FileSystem;

/// The content of a .lanim file, tied to one model's clips. docs/animation.md describes it.
struct StateMachine
{
    struct Point
    {
        float value = 0;
        int clip = 0;
    };

    struct State
    {
        Name name;
        Name parameter;
        std::vector<Point> points; ///< By value. A plain clip is a blend of one.
        float speed = 1;
        float smoothingSeconds = 0;
        bool loops = true;
        bool matchesSpeed = false;
    };

    struct Condition
    {
        Name parameter;
        float value = 0;
        /// Whether it holds for a parameter that is below, at and above the value.
        bool holdsBelow = false;
        bool holdsAt = false;
        bool holdsAbove = false;
    };

    struct Transition
    {
        std::vector<int> from; ///< Empty for any state.
        int to = 0;
        std::vector<Condition> conditions;
        float fadeSeconds = 0.2F;
        bool waitsForEnd = false;
    };

    struct Event
    {
        Name name;
        double phase = 0; ///< From 0 at its clip's start to 1 at the end.
    };

    [[nodiscard]] static Result<std::shared_ptr<const StateMachine>> Read(const FileSystem& files,
                                                                          std::string_view path, const Model& model);
    [[nodiscard]] static std::shared_ptr<const StateMachine> MakeEmpty(const Model& model);

    std::vector<State> states; ///< It starts in the first.
    std::vector<Transition> transitions;
    std::vector<std::vector<Event>> events; ///< By clip, and then in order.
};
}
