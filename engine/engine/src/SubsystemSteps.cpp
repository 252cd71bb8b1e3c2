#include "src/ApplicationState.h"
#include "src/WorldContext.h"

#include <lantern/engine/Subsystems.h>

#include <algorithm>
#include <ranges>

namespace lantern
{
void Application::State::ForEachSubsystemSet(FunctionRef<void(SubsystemSet&, Object&, const Class&)> visit) const
{
    visit(engine->subsystems_, *engine, ClassOf<EngineSubsystem>());
    if (hasEditor_)
        visit(engine->subsystems_, *engine, ClassOf<EditorSubsystem>());
    engine->ForEachContext([&](const WorldContext& context) { context.ForEachSubsystemSet(visit); });
}

Result<> Application::State::CreateSubsystems()
{
    // A library that was loaded early, for its Engine class, has registered classes whose module has not started.
    std::vector<const Class*> ready;
    for (const Class* type : classes_->GetClasses())
    {
        const auto isItsModule = [&](const auto& each) { return each.descriptor.name == type->GetModuleName(); };
        if (type->IsChildOf(ClassOf<Subsystem>()) &&
            (modules_->IsStarted(type->GetModuleName()) || std::ranges::none_of(plan_.modules, isItsModule)))
            ready.push_back(type);
    }
    Result<> result;
    ForEachSubsystemSet([&](SubsystemSet& set, Object& owner, const Class& base) {
        if (result)
            result = set.Populate(owner, owner.GetHeap(), base, ready);
    });
    return result;
}

// The subsystems that a step makes possible start after it, and stop before its undo.
BootStep Application::State::WithSubsystems(BootStep step)
{
    // An owner may be gone by the undo, as a local player who left is.
    const auto before = std::make_shared<std::vector<std::tuple<Handle<Object>, SubsystemSet*, std::size_t>>>();
    step.run = [=, this, run = std::move(step.run)] {
        ForEachSubsystemSet(
            [&](SubsystemSet& set, Object& owner, const Class&) { before->emplace_back(owner, &set, set.Count()); });
        return run().and_then([this] { return CreateSubsystems(); });
    };
    step.undo = [=, this, undo = std::move(step.undo)] {
        for (const auto& [owner, set, count] : *before | std::views::reverse)
            if (owner)
                set->DestroyDownTo(count);
        engine->FreeDestroyed();
        undo();
    };
    return step;
}
}
