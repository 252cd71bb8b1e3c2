#pragma once

#include <lantern/object/SubclassOf.h>

namespace lantern
{
/// For the parts that a game cannot do without, where naming no class means the framework's own.
template <class T>
const Class& OrFrameworkClass(const SubclassOf<T>& choice)
{
    return choice ? *choice : ClassOf<T>();
}
}
