#pragma once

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

    void Add(Object& object, std::size_t index) { written_.emplace_back(object, index); }
    void Flush();

private:
    static void Report(Object& object, std::size_t index, bool isStart);

    std::vector<std::pair<Handle<Object>, std::size_t>> written_;
    std::vector<std::pair<Handle<Object>, std::size_t>> reporting_;
};
}
