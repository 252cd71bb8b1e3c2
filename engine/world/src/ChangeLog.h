#pragma once

#include "src/TargetWatch.h"

#include <lantern/world/World.h>

namespace lantern
{
/// The replicated properties that were written in this stage. Their handlers run at its end, when all of an actor's
/// values are in place, as they are on a client.
class ChangeLog
{
public:
    /// Makes the object's properties mark themselves.
    static void Bind(Object& object);
    /// Every handler of an object that has just begun play.
    static void Start(Object& object);
    /// Only this object's, now.
    static void Flush(Object& object);
    /// If the property has one, and its object is in play.
    static void RunHandler(Object& object, std::size_t index);

    void Add(Object& object, std::size_t index) { written_.emplace_back(object, index); }
    /// Of an actor or component. The handlers of the properties that name it then run as if those were written.
    void NoteEnding(const Object& object) { targets_.NoteEnding(object); }
    void Flush();

private:
    static void Report(Object& object, std::size_t index, bool isStart);

    std::vector<std::pair<Handle<Object>, std::size_t>> written_;
    std::vector<std::pair<Handle<Object>, std::size_t>> reporting_;
    TargetWatch targets_;
};
}
