#include "src/GraphClass.h"

#include "src/Emitter.h"

#include <lantern/core/Log.h>
#include <lantern/graphs/detail/Compiler.h>
#include <lantern/world/Actor.h>
#include <lantern/world/detail/TickFunction.h>

#include <bit>

namespace lantern::graphs
{
GraphClass::GraphClass(const Source& source, std::shared_ptr<detail::RuntimeTypes> types)
    : RuntimeClass({.name = std::string(source.name), .module = std::string(source.parent.GetModuleName())},
                   source.parent),
      defaults_(source.defaults),
      scope_(source.classes, GetClass(), *types)
{
    program_->types = std::move(types);
    program_->file = source.file;
    graph_.emplace(source.document, scope_, *program_);
}

Result<> GraphClass::DeclareMembers()
{
    const Class& parent = *GetClass().GetParent();
    if (!CanExtend(parent))
        return BadInput(
            "{}: a Blueprint of {} cannot have variables or a graph, since that is final, has a pure virtual "
            "method, or has no constructor without parameters",
            program_->file, detail::GetNativeClass(parent).GetName());
    graph_->DeclareMembers();
    const Result<> checked = Check(graph_->members);
    if (!checked)
        graph_->problems.push_back({1, checked.error().message});
    Define(checked ? graph_->members : detail::RuntimeMembers());
    hooks_.resize(graph_->hooks.size());
    // With a variable missing, the defaults would fail for the wrong reason.
    return graph_->problems.empty() ? Result<>() : BadInput("{}", graph_->ListProblems());
}

Graph& GraphClass::Analyze(const Graph::AssetNoter& noteAsset)
{
    graph_->Check(noteAsset);
    if (!graph_->HasProblems())
        Emitter::EmitAll(*graph_);
    return *graph_;
}

Result<> GraphClass::Compile(const Graph::AssetNoter& noteAsset)
{
    for (const std::string& warning : Analyze(noteAsset).ListWarnings())
        LogWarning("{}", warning);
    if (graph_->HasProblems())
        return BadInput("{}", graph_->ListProblems());
    hooks_ = std::move(graph_->hooks);
    graph_.reset();
    return {};
}

void GraphClass::OnCreated(Object& object) const
{
    if (defaults_)
        defaults_->Apply(object);
}

bool GraphClass::RunOverride(Object& object, int id, const detail::Method& hook, detail::HookCall& call) const
{
    const HookPlan& plan = hooks_[id];
    if (!plan.replaces)
        call.outcome = detail::InvokeInherited(*GetClass().GetParent(), hook, object, call.arguments, call.result);
    if (!call.outcome || !object.GetLifetime().IsAlive())
        return true;

    for (const HookPlan::Listener& listener : plan.listeners)
    {
        Object* source =
            listener.component.IsEmpty() ? &object : static_cast<Actor&>(object).FindComponent(listener.component);
        if (source && source->GetClass().IsChildOf(*listener.sourceClass))
            listener.event->subscribe(*source, object.GetLifetime(),
                                      [this, &object, node = listener.node](void* const* arguments) {
                                          Run::Start(*program_, node, object, {arguments});
                                      });
    }
    const Trigger trigger{call.arguments, call.result, hook.Is(detail::Method::CanFail) ? &call.outcome : nullptr};
    for (const std::size_t node : plan.starts)
        Run::Start(*program_, node, object, trigger);
    return true;
}

void GraphClass::RunFunction(Object& object, int id, const Function*, std::span<void* const> arguments,
                             void* result) const
{
    Run::Start(*program_, id, object, {arguments.data(), result});
}

// It is looked up each time, since a script's may have been reloaded.
const TickFunction* GraphClass::FindInheritedTick(const HookPlan& plan) const
{
    const TickFunction* inherited = plan.replaces ? nullptr : FindTick(*GetClass().GetParent(), plan.name);
    return inherited && inherited->call ? inherited : nullptr;
}

inline void GraphClass::RunOneTick(Object& object, const HookPlan& plan, const TickFunction* inherited, float dt) const
{
    if (inherited)
    {
        inherited->call(&object, dt);
        if (!object.GetLifetime().IsAlive())
            return;
    }
    void* const arguments[] = {&dt};
    for (const std::size_t node : plan.starts)
        Run::Start(*program_, node, object, {arguments});
}

void GraphClass::RunTick(Object& object, int id, float dt) const
{
    RunOneTick(object, hooks_[id], FindInheritedTick(hooks_[id]), dt);
}

void GraphClass::RunTicks(const detail::TickRange& range, int id, float dt) const
{
    const HookPlan& plan = hooks_[id];
    const TickFunction* inherited = FindInheritedTick(plan);
    for (std::size_t block = range.firstBlock; block < range.endBlock; ++block)
    {
        std::byte* const first = range.pool.GetBlocks()[block].first;
        // Read again after each call, since a tick may destroy or switch off the next object.
        const std::uint64_t& enabled = range.enabled[block];
        for (std::uint64_t left = enabled; left != 0; left &= (left - 1) & enabled)
        {
            void* object = first + std::countr_zero(left) * range.pool.GetStride();
            range.current = object;
            RunOneTick(*static_cast<Object*>(object), plan, inherited, dt);
        }
    }
}

detail::BlueprintCodeMaker MakeCompiler()
{
    return [types = std::make_shared<detail::RuntimeTypes>()](const detail::BlueprintCode::Source& source) {
        return std::make_unique<GraphClass>(source, types);
    };
}
}
