#include "src/Emitter.h"

#include "src/Values.h"

#include <lantern/world/Actor.h>
#include <lantern/world/World.h>

#include <algorithm>
#include <cstring>

namespace lantern::graphs
{
namespace
{
constexpr std::size_t MaxInstructions = 262'144;

const Instruction* RunJump(const Instruction& op, Run&)
{
    return op.Jump();
}

const Instruction* RunJumpBack(const Instruction& op, Run&)
{
    SpendOnLoop();
    return op.Jump();
}

const Instruction* RunJumpUnless(const Instruction& op, Run& run)
{
    return run.At<bool>(op.a) ? op.Next() : op.Jump();
}

const Instruction* RunEnd(const Instruction&, Run& run)
{
    return run.Pop();
}

template <std::size_t Size>
const Instruction* RunCopy(const Instruction& op, Run& run)
{
    std::memmove(run.At(op.out), run.At(op.a), Size);
    return op.Next();
}

const Instruction* RunConvert(const Instruction& op, Run& run)
{
    const auto& [from, to] = op.Get<std::pair<const Type*, const Type*>>();
    Convert(*from, run.At(op.a), *to, run.At(op.out));
    return op.Next();
}

const Instruction* RunGetSelf(const Instruction& op, Run& run)
{
    run.At<LifetimeId>(op.out) = run.GetSelf().GetLifetime();
    return op.Next();
}

const Instruction* RunGetWorld(const Instruction& op, Run& run)
{
    run.At<Handle<World>>(op.out) = run.GetSelf().GetServices().Find<World>();
    return op.Next();
}

// In play the component may have been destroyed, and its name given to one of another class.
const Instruction* RunFindComponent(const Instruction& op, Run& run)
{
    const auto& wanted = op.Get<Scope::Component>();
    const ActorComponent* found = static_cast<Actor&>(run.GetSelf()).FindComponent(wanted.name);
    run.At<Handle<Object>>(op.out) = found && found->GetClass().IsChildOf(*wanted.type) ? found : nullptr;
    return op.Next();
}

Instruction::Handler FindPlainCopy(const Type& from, const Type& to)
{
    if (!IsPlain(to) || !NeedsNoConversion(from, to))
        return nullptr;
    constexpr std::pair<std::size_t, Instruction::Handler> Copies[] = {
        {1, RunCopy<1>}, {4, RunCopy<4>}, {8, RunCopy<8>}, {12, RunCopy<12>}, {16, RunCopy<16>}};
    for (const auto& [size, copy] : Copies)
        if (size == to.size)
            return copy;
    return nullptr;
}
}

void Emitter::EmitAll(Graph& graph)
{
    std::size_t instructionsLeft = MaxInstructions;
    for (Node& node : graph.nodes)
    {
        if (!node.emitStart || node.isLoose)
            continue;
        Emitter emitter(graph.program, instructionsLeft);
        emitter.EmitRun(node);
        if (instructionsLeft == 0)
            return node.Complain(
                Format("the graph comes to more than {} instructions; put what several events or steps "
                       "share into a custom event or a variable",
                       MaxInstructions));
        graph.program.nodes[node.index].entry = std::make_unique<Entry>(std::move(emitter.entry_));
    }
}

void Emitter::EmitRun(const Node& start)
{
    std::map<const Node*, std::size_t> places;
    EmitNode(start, start.emitStart);
    for (std::size_t done = 0; done < jumps_.size() && instructionsLeft_ > 0;)
    {
        const auto [lastPlace, last] = jumps_.back();
        // The first instruction stays the event's own, for it to be seen running and to be named in a recursion.
        const bool fallsThrough = lastPlace + 1 == GetPlace() && lastPlace > 0 && !places.contains(last);
        const Node* step = fallsThrough ? last : jumps_[done++].second;
        if (fallsThrough)
        {
            jumps_.pop_back();
            entry_.code.pop_back();
        }
        if (!places.emplace(step, GetPlace()).second)
            continue;
        freshValues_.clear();
        EmitNode(*step, step->emit);
    }
    for (const auto& [place, step] : jumps_)
    {
        Instruction& op = entry_.code[place];
        op.jump = static_cast<std::int32_t>(places[step]) - static_cast<std::int32_t>(place);
        op.handler = op.jump > 0 ? RunJump : RunJumpBack;
    }
}

void Emitter::EmitNode(const Node& node, const Node::Emit& emit)
{
    const std::uint32_t outer = std::exchange(currentNode_, static_cast<std::uint32_t>(node.index));
    entry_.waits |= node.waits;
    instructionsLeft_ -= std::min<std::size_t>(instructionsLeft_, 1);
    emit(*this, node);
    currentNode_ = outer;
}

Operand Emitter::ReadObject(const Input& input)
{
    const Operand handle = AddTemporary(*input.type);
    if (!input.component.IsEmpty())
        Add({.handler = RunFindComponent,
             .out = handle,
             .data = Keep(Scope::Component{input.component, &input.type->getBaseClass()})});
    else
        Add({.handler = input.isSelf ? RunGetSelf : RunGetWorld, .out = handle});
    return handle;
}

Operand Emitter::Read(const Input& input)
{
    if (input.constant)
        return {Operand::Constant, reinterpret_cast<std::uintptr_t>(input.constant)};
    if (!input.source)
        return ReadObject(input);

    const Node& source = *input.source;
    if (source.role == Node::Role::Value && !std::ranges::contains(freshValues_, &source) && instructionsLeft_ > 0)
    {
        EmitNode(source, source.emit);
        freshValues_.push_back(&source);
    }
    const Operand value = GetOutput(source, input.sourcePin);
    const Type& type = *source.outputs[input.sourcePin].type;
    if (NeedsNoConversion(type, *input.type))
        return value;
    const Operand converted = AddTemporary(*input.type);
    AddCopy(type, value, *input.type, converted);
    return converted;
}

Operand Emitter::ReadCopy(const Input& input)
{
    const Operand copy = AddTemporary(*input.type);
    AddCopy(*input.type, Read(input), *input.type, copy);
    return copy;
}

void Emitter::Conditionally(FunctionRef<void()> emit)
{
    const std::size_t freshCount = freshValues_.size();
    emit();
    freshValues_.resize(freshCount);
}

Operand Emitter::GetOutput(const Node& node, std::size_t pin)
{
    const auto [known, isNew] = outputs_.try_emplace({&node, pin});
    if (isNew)
        known->second = AddTemporary(*node.outputs[pin].type);
    return known->second;
}

void Emitter::AliasOutput(const Node& node, std::size_t pin, Operand place)
{
    outputs_[{&node, pin}] = place;
}

Operand Emitter::AddTemporary(const Type& type)
{
    constexpr std::size_t Alignment = alignof(std::max_align_t);
    const std::size_t alignment = std::min(Alignment, std::bit_ceil(type.size));
    const std::size_t offset = (entry_.frameSize + alignment - 1) / alignment * alignment;
    entry_.frameSize = offset + type.size;
    const bool startsAsZero = type.kind == Type::Kind::Handle ||
                              (IsPlain(type) && type.kind != Type::Kind::Rotation && type.kind != Type::Kind::Color);
    if (!startsAsZero)
        entry_.slots.push_back({&type, offset});
    return {Operand::Frame, offset};
}

std::size_t Emitter::Add(Instruction op)
{
    instructionsLeft_ -= std::min<std::size_t>(instructionsLeft_, 1);
    op.node = currentNode_;
    entry_.code.push_back(op);
    return entry_.code.size() - 1;
}

void Emitter::AddCopy(const Type& fromType, Operand from, const Type& toType, Operand to)
{
    if (const Instruction::Handler copy = FindPlainCopy(fromType, toType))
        Add({copy, to, from});
    else
        Add({.handler = RunConvert, .out = to, .a = from, .data = Keep(std::pair(&fromType, &toType))});
}

std::size_t Emitter::AddJump()
{
    return Add({RunJump});
}

std::size_t Emitter::AddJumpUnless(Operand condition)
{
    return Add({.handler = RunJumpUnless, .a = condition});
}

void Emitter::AimHere(std::size_t place)
{
    entry_.code[place].jump = static_cast<std::int32_t>(GetPlace() - place);
}

void Emitter::Follow(const Flow& flow)
{
    if (flow.next)
        jumps_.emplace_back(AddJump(), flow.next);
    else
        Add({RunEnd});
}
}
