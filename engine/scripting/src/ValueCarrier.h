#pragma once

#include "src/ScriptClass.h"

namespace lantern::scripting
{
/// Carries a class's properties over a reload that gives them a new place in their objects: because their type or its
/// enum or struct was edited, or because they came from another class. The old place stays readable.
class ValueCarrier
{
public:
    /// Before any class is defined again.
    ValueCarrier(const ScriptClass& script, const detail::RuntimeMembers& members);

    /// After that, and before the constructors run. A type that comes back gets the place that it had, values and all.
    void ClearNewPlaces() const;
    /// After them, and before any default object is replaced. Warns of what does not fit.
    void Carry() const;

private:
    struct Move
    {
        Object* object;
        const Property* from;
        bool hasOwnValue; ///< The others take the new default.
    };

    const ScriptClass& script_;
    std::map<std::string, std::vector<Move>> movesByProperty_;
};
}
