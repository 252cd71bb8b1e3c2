#include "src/editing/Draft.h"

#include <lantern/world/Actor.h>

namespace lantern::graphs
{
Draft::Draft(const ClassRegistry& registry, std::string className, Json json)
    : classes(registry), name(std::move(className)), document(std::move(json))
{
    // With an actor in a wrong parent's place, most nodes still have their pins.
    const Result<const Class*> parent = FindParent();
    class_.emplace(detail::BlueprintCode::Source{name, name, document, *parent.value_or(&ClassOf<Actor>()), classes},
                   std::make_shared<detail::RuntimeTypes>());
    // The graph keeps the problems.
    static_cast<void>(class_->DeclareMembers());
    ClassRegistry::Register(class_->GetClass());
    ClassRegistry::MakeDefaults(class_->GetClass());
    graph_ = &class_->Analyze({});
    if (!parent)
        graph_->problems.push_back({1, parent.error().message});
}

Draft::~Draft()
{
    ClassRegistry::Unregister(class_->GetClass());
}

Result<const Class*> Draft::FindParent() const
{
    const Json* parentName = document.Find("Parent");
    if (!parentName || parentName->AsString().empty())
        return BadInput("'Parent' is required");
    const Class* parent = classes.Find(parentName->AsString());
    if (!parent)
        parent = LN_TRY(classes.Resolve(parentName->AsString(), ClassOf<Object>()));
    if (!GraphClass::CanExtend(*parent))
        return BadInput("a Blueprint of {} cannot have variables or a graph", parent->GetName());
    return parent;
}
}
