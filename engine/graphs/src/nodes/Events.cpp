// Where runs start, and how one gives its answer.
#include "src/NodeKinds.h"
#include "src/Values.h"
#include "src/Variables.h"
#include "src/nodes/Members.h"
#include "src/nodes/Signatures.h"

#include <lantern/core/Text.h>

#include <algorithm>

namespace lantern::graphs
{
namespace
{
/// One of an event's arguments, or a member of one.
struct Argument
{
    std::size_t index = 0;
    const Type* type = nullptr;
    const Property* member = nullptr;
};

const Instruction* RunTakeArgument(const Instruction& op, Run& run)
{
    const auto& argument = op.Get<Argument>();
    const void* value = run.GetTrigger().arguments[argument.index];
    if (argument.member)
        ReadMember(*argument.member, value, run.At(op.out));
    else
        Convert(*argument.type, value, *argument.type, run.At(op.out));
    return op.Next();
}

// A tick's one argument is worth a way of its own.
const Instruction* RunTakeSeconds(const Instruction& op, Run& run)
{
    run.At<float>(op.out) = *static_cast<const float*>(run.GetTrigger().arguments[0]);
    return op.Next();
}

void AddArguments(Node& node, std::span<const Parameter> parameters)
{
    std::vector<Argument> arguments;
    for (std::size_t index = 0; index < parameters.size(); ++index)
    {
        const Type& type = parameters[index].getType();
        if (type.construct)
        {
            node.AddOutput(parameters[index].name, &type);
            arguments.push_back({index, &type});
        }
        // One that holds references cannot be kept, but its members can.
        for (const Property& member : type.construct ? std::span<const Property>() : type.properties)
            if (member.getType().construct)
            {
                node.AddOutput(member.name, &member.getType());
                arguments.push_back({index, &member.getType(), &member});
            }
    }
    node.emitStart = [arguments](Emitter& out, const Node& event) {
        for (std::size_t pin = 0; pin < arguments.size(); ++pin)
        {
            const Argument& argument = arguments[pin];
            const bool isSeconds = argument.index == 0 && !argument.member && argument.type->kind == Type::Kind::Float;
            if (event.outputs[pin].isUsed)
                out.Add({.handler = isSeconds ? RunTakeSeconds : RunTakeArgument,
                         .out = out.GetOutput(event, pin),
                         .data = out.Keep(argument)});
        }
        out.Follow(event.flows.back());
    };
}

Result<> ReadTickSettings(Node& node, detail::RuntimeMembers::Tick& tick)
{
    constexpr double LongestInterval = 86'400;
    if (const std::string_view name = LN_TRY(node.ReadText("Stage")); !name.empty())
    {
        std::vector<std::string> known;
        for (std::size_t stage = 0; stage < TickStageCount; ++stage)
            if (EqualsIgnoringCase(known.emplace_back(GetStageName(static_cast<TickStage>(stage))), name))
                tick.stage = static_cast<TickStage>(stage);
        if (!tick.stage)
            return BadInput("'Stage' must be one of {}, not '{:.60}'", Join(known, ", "), name);
    }
    const Json* interval = node.ReadSetting("Interval");
    if (interval && (!interval->IsNumber() || interval->AsNumber() < 0 || interval->AsNumber() > LongestInterval))
        return BadInput("'Interval' must be from 0 to {} seconds, not {}", LongestInterval, interval->Describe());
    if (interval)
        tick.interval = static_cast<float>(interval->AsNumber());
    return {};
}

Result<> DescribeHook(Graph& graph, Node& node, const detail::Method& hook)
{
    node.title = hook.name;
    node.tooltip = hook.comment;
    HookPlan& plan = graph.RequireHook(hook.name);
    if (plan.eventNode)
        return BadInput("'{}' is that event already; a Sequence leads to several steps", plan.eventNode->id);
    plan.eventNode = &node;
    plan.replaces = LN_TRY(node.ReadFlag("Replaces"));
    plan.starts.push_back(node.index);
    for (detail::RuntimeMembers::Tick& tick : graph.members.ticks)
        if (tick.name == hook.name)
            LN_TRY(ReadTickSettings(node, tick));
    node.resultType = hook.getResultType ? &hook.getResultType() : nullptr;
    node.canRefuse = hook.Is(detail::Method::CanFail);
    AddArguments(node, hook.parameters);
    return {};
}

/// `alsoKnown` are further names to suggest.
Result<const detail::Event*> FindDelegate(const Class& type, std::string_view name,
                                          std::span<const std::string_view> alsoKnown)
{
    std::vector<std::string_view> known(std::from_range, alsoKnown);
    for (const detail::Event* event : ListDelegates(type))
        if (EqualsIgnoringCase(known.emplace_back(event->name), name))
            return event;
    return BadInput("{} has no event '{:.60}'{}", type.GetName(), name, Suggest(name, known));
}

Result<> ReadSignature(Graph& graph, Node& node, detail::RuntimeMembers::Callable& function)
{
    const Json* parameters = node.ReadSetting("Parameters");
    if (parameters && parameters->GetKind() != Json::Kind::Object)
        return BadInput(R"('Parameters' must be an object, like {{"Speed": "float"}}, not {})", parameters->Describe());
    for (const Json& parameter : parameters ? parameters->GetItems() : std::span<const Json>())
    {
        const std::string& name = parameter.GetKey();
        LN_TRY(CheckName(name));
        if (EqualsIgnoringCase(name, "Target") || EqualsIgnoringCase(name, "Then") ||
            parameters->Find(name) != &parameter)
            return BadInput("the parameter '{}' has the name of another pin", name);
        if (function.parameters.size() == detail::CallValues::MaxParameters)
            return BadInput("it has more than {} parameters", detail::CallValues::MaxParameters);
        function.parameters.emplace_back(name, LN_TRY(ReadType(graph.scope, parameter)));
    }
    if (const Json* result = node.ReadSetting("Result"))
        function.resultType = LN_TRY(ReadType(graph.scope, *result));
    return {};
}

Result<> ReadRoute(const Graph& graph, Node& node, detail::RuntimeMembers::Callable& function)
{
    constexpr std::string_view Targets[] = {"", "Server", "Client", "Multicast"};
    const std::string_view name = LN_TRY(node.ReadText("RunsOn"));
    function.isReliable = !LN_TRY(node.ReadFlag("Unreliable"));
    const auto* found = std::ranges::find_if(Targets, [&](auto each) { return EqualsIgnoringCase(each, name); });
    if (found == std::end(Targets))
        return BadInput("'RunsOn' must be Server, Client or Multicast, not '{:.60}'", name);
    function.target = static_cast<NetTarget>(found - Targets);
    if (function.target == NetTarget::Local)
        return function.isReliable ? Result<>() : BadInput("'Unreliable' needs 'RunsOn'");
    if (function.resultType)
        return BadInput("an event that runs on another machine cannot have a result");
    if (!IsActorOrComponent(graph.scope.GetSelf()))
        return BadInput("only an actor or a component can run an event on another machine");
    node.title += Format(" ({})", *found);
    return {};
}

struct ActionFilter
{
    Name action;
    const Property* nameMember = nullptr;
    const Property* pressMember = nullptr;
};

const Instruction* RunFilterAction(const Instruction& op, Run& run)
{
    const auto& filter = op.Get<ActionFilter>();
    const auto* event = static_cast<const std::byte*>(run.GetTrigger().arguments[0]);
    if (*reinterpret_cast<const Name*>(event + filter.nameMember->offset) != filter.action)
        return nullptr;
    return *reinterpret_cast<const bool*>(event + filter.pressMember->offset) ? op.Jump() : op.Next();
}

const Property* FindPlainMember(const Type& type, std::string_view name, Type::Kind kind)
{
    const auto found = std::ranges::find(type.properties, name, &Property::name);
    return found != type.properties.end() && !found->getter && found->getType().kind == kind ? &*found : nullptr;
}

struct Subscription
{
    const detail::Event* event = nullptr;
    Target target;
};

const Instruction* RunListen(const Instruction& op, Run& run)
{
    constexpr int Steps = 10;
    Spend(Steps);
    const auto& subscription = op.Get<Subscription>();
    subscription.event->subscribe(subscription.target.Get(run), run.GetSelf().GetLifetime(),
                                  [&program = run.GetProgram(), &self = run.GetSelf(), node = op.node](
                                      void* const* arguments) { Run::Start(program, node, self, {arguments}); });
    return op.Next();
}

const Instruction* RunGiveResult(const Instruction& op, Run& run)
{
    if (void* result = run.GetTrigger().result)
        Convert(op.Get<Type>(), run.At(op.a), op.Get<Type>(), result);
    return op.Next();
}

const Instruction* RunRefuse(const Instruction& op, Run& run)
{
    if (const auto& refusal = run.At<std::string>(op.a); !refusal.empty())
        *run.GetTrigger().outcome = Failure("{}", refusal);
    return op.Next();
}
}

Result<> DescribeEvent(Graph& graph, Node& node, std::string_view subject)
{
    node.SetRole(Node::Role::Event, {"Then"});
    const Class& self = graph.scope.GetSelf();
    if (const detail::Method* hook = node.FindKey("Of") ? nullptr : FindHook(self, subject))
        return DescribeHook(graph, node, *hook);

    const std::string_view of = LN_TRY(node.ReadText("Of"));
    const Scope::Component source = of.empty() ? Scope::Component{{}, &self} : LN_TRY(graph.scope.FindComponent(of));
    const std::span<const std::string_view> hooks = detail::GetNativeClass(self).GetDescription().methods->hooks;
    const detail::Event& event =
        *LN_TRY(FindDelegate(*source.type, subject, hooks.first(of.empty() ? hooks.size() : 0)));
    if (!FindHook(self, "BeginPlay"))
        return BadInput("{} has no BeginPlay to start listening in; use a Listen step", self.GetName());
    graph.RequireHook("BeginPlay").listeners.push_back({source.name, source.type, &event, node.index});
    node.title = of.empty() ? std::string(event.name) : Format("{} ({})", event.name, source.name);
    node.tooltip = event.comment;
    AddArguments(node, event.parameters);
    return {};
}

Result<> DescribeCustom(Graph& graph, Node& node, std::string_view subject)
{
    node.SetRole(Node::Role::Event, {"Then"});
    node.title = subject;
    detail::RuntimeMembers::Callable function{.name = std::string(subject), .id = static_cast<int>(node.index)};
    const Result<> hasSignature = ReadSignature(graph, node, function);
    LN_TRY(ReadRoute(graph, node, function));
    LN_TRY(Result<>(hasSignature));
    LN_TRY(CheckName(subject));
    if (const Class& parent = *graph.scope.GetSelf().GetParent(); !ListSignatures(parent, subject).empty())
        return BadInput("{} has a function named '{}'{}", parent.GetName(), subject,
                        FindHook(parent, subject) ? "; an 'Event' node overrides it" : "");
    for (const detail::RuntimeMembers::Callable& other : graph.members.functions)
        if (EqualsIgnoringCase(other.name, subject))
            return BadInput("'{}' is an event of that name already", graph.nodes[other.id].id);

    std::vector<Parameter> parameters;
    parameters.reserve(function.parameters.size());
    for (const auto& [name, type] : function.parameters)
        parameters.push_back({name, detail::RuntimeTypes::MakeGetter(*type)});
    AddArguments(node, parameters);
    node.resultType = function.resultType;
    graph.members.functions.push_back(std::move(function));
    return {};
}

Result<> DescribeAction(Graph& graph, Node& node, std::string_view subject)
{
    node.SetRole(Node::Role::Event, {"Pressed", "Released"});
    ActionFilter filter{subject};
    // By reflection, since this module lies below the one that knows of input.
    if (const detail::Method* hook = FindHook(graph.scope.GetSelf(), "OnAction"); hook && hook->parameters.size() == 1)
    {
        filter.nameMember = FindPlainMember(hook->parameters[0].getType(), "Action", Type::Kind::Name);
        filter.pressMember = FindPlainMember(hook->parameters[0].getType(), "IsPress", Type::Kind::Bool);
    }
    if (!filter.nameMember || !filter.pressMember)
        return BadInput("only a Pawn or a PlayerController hears actions; others can call WasActionPressed");
    if (subject.empty())
        return BadInput("'Action' needs the name of an action in an .linput file");
    graph.RequireHook("OnAction").starts.push_back(node.index);
    node.emitStart = [filter](Emitter& out, const Node& event) {
        const std::size_t pressed = out.Add({.handler = RunFilterAction, .data = out.Keep(filter)});
        out.Follow(event.flows[1]);
        out.AimHere(pressed);
        out.Follow(event.flows[0]);
    };
    return {};
}

Result<> DescribeOnChange(Graph& graph, Node& node, std::string_view subject)
{
    node.SetRole(Node::Role::Event, {"Then"});
    const auto variable = std::ranges::find_if(
        graph.members.properties, [&](const auto& each) { return EqualsIgnoringCase(each.name, subject); });
    if (variable == graph.members.properties.end() || !variable->isReplicated)
        return BadInput("this Blueprint has no replicated variable '{:.60}'", subject);
    if (variable->onChangeId)
        return BadInput("'{}' is that event already; a Sequence leads to several steps",
                        graph.nodes[*variable->onChangeId].id);
    variable->onChangeId = static_cast<int>(node.index);
    AddArguments(node, {});
    return {};
}

Result<> DescribeListen(Graph& graph, Node& node, std::string_view subject)
{
    const MemberName member = LN_TRY(MemberName::Read(graph, node, subject));
    const detail::Event* event = LN_TRY(FindDelegate(*member.owner, member.name, {}));
    node.SetRole(Node::Role::Step, {"Then"});
    node.flows.push_back({"Heard", true});
    node.title = Format("Listen to {}", event->name);
    node.tooltip = event->comment;
    member.AddTarget(graph, node);
    AddArguments(node, event->parameters);
    node.emit = [event, hasTarget = member.hasTarget](Emitter& out, const Node& step) {
        out.Add({.handler = RunListen, .data = out.Keep(Subscription{event, Target::Read(out, step, hasTarget)})});
        out.Follow(step.flows[0]);
    };
    return {};
}

Result<> DescribeReturn(Graph& graph, Node& node, std::string_view subject)
{
    const Node& event = *LN_TRY(graph.RequireNode(subject));
    if (!event.FindKey("Event") && !event.FindKey("Custom"))
        return BadInput("'{}' is no Event or Custom node", event.id);
    node.title = Format("Return from {}", event.id);
    node.returnsFrom = &event;
    if (event.resultType)
        node.inputs.push_back({"Value", event.resultType});
    if (event.canRefuse)
        node.inputs.push_back({"Refusal", &GetType<std::string>()});
    node.emit = [](Emitter& out, const Node& step) {
        if (const Type* type = step.returnsFrom->resultType)
            out.Add({.handler = RunGiveResult, .a = out.Read(step.inputs.front()), .data = type});
        if (step.returnsFrom->canRefuse)
            out.Add({.handler = RunRefuse, .a = out.Read(step.inputs.back())});
        out.Add({[](const Instruction&, Run&) -> const Instruction* { return nullptr; }});
    };
    return {};
}
}
