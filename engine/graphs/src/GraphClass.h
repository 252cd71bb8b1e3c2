#pragma once

#include "src/Graph.h"

#include <lantern/world/detail/Blueprints.h>

namespace lantern::graphs
{
/// A Blueprint class whose hooks, ticks and functions are the events of its graph.
class GraphClass final : public detail::RuntimeClass, public detail::BlueprintCode
{
public:
    GraphClass(const Source& source, std::shared_ptr<detail::RuntimeTypes> types);

    [[nodiscard]] const Class& GetBlueprintClass() const override { return GetClass(); }
    [[nodiscard]] Result<> DeclareMembers() override;
    [[nodiscard]] Result<> Compile(const Graph::AssetNoter& noteAsset) override;

    /// Compile without its verdict, for an editor. The graph then holds the problems.
    Graph& Analyze(const Graph::AssetNoter& noteAsset);
    [[nodiscard]] Program& GetProgram() const { return *program_; }

private:
    void OnCreated(Object& object) const override;
    bool RunOverride(Object& object, int id, const detail::Method& hook, detail::HookCall& call) const override;
    void RunFunction(Object& object, int id, const Function* function, std::span<void* const> arguments,
                     void* result) const override;
    void RunTick(Object& object, int id, float dt) const override;
    void RunTicks(const detail::TickRange& range, int id, float dt) const override;

    [[nodiscard]] const TickFunction* FindInheritedTick(const HookPlan& plan) const;
    void RunOneTick(Object& object, const HookPlan& plan, const TickFunction* inherited, float dt) const;

    const detail::ClassRecipe* defaults_;
    std::shared_ptr<Program> program_ = std::make_shared<Program>();
    Scope scope_;
    std::optional<Graph> graph_; ///< Until it is compiled.
    std::vector<HookPlan> hooks_;
};
}
