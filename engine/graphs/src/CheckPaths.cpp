#include "src/CheckPaths.h"

#include "src/Graph.h"

#include <algorithm>

namespace lantern::graphs
{
namespace
{
bool IsFromValue(const Input& input)
{
    return input.source && input.source->role == Node::Role::Value;
}

bool MustBeRight(const Node& node)
{
    // An action comes from the palette without its name. Unlike other events, it then adds nothing to the class.
    const bool isIdleAction = node.state == Node::State::Broken && node.FindKey("Action") && node.flows.empty();
    return node.isMalformed || (node.role == Node::Role::Event && !isIdleAction);
}

void MarkLooseNodes(std::span<Node> nodes)
{
    std::vector<Node*> unvisited;
    for (Node& node : nodes)
    {
        node.isLoose = !MustBeRight(node);
        if (!node.isLoose)
            unvisited.push_back(&node);
    }
    const auto reach = [&](Node* node) {
        if (node && std::exchange(node->isLoose, false))
            unvisited.push_back(node);
    };
    while (!unvisited.empty())
    {
        const Node& node = *unvisited.back();
        unvisited.pop_back();
        for (const Flow& flow : node.flows)
            reach(flow.next);
        for (const Input& input : node.inputs)
            reach(input.source);
    }
}

/// Measures each value once all that it needs is measured, so that a long chain takes no stack.
void CheckValueDepths(std::span<Node> nodes)
{
    std::vector<std::vector<Node*>> users(nodes.size());
    std::vector<int> unmeasured(nodes.size());
    std::vector<int> depths(nodes.size(), 1);
    std::vector<Node*> ready;
    for (Node& node : nodes)
    {
        for (const Input& input : node.inputs)
            if (node.role == Node::Role::Value && IsFromValue(input))
            {
                users[input.source->index].push_back(&node);
                ++unmeasured[node.index];
            }
        if (unmeasured[node.index] == 0)
            ready.push_back(&node);
    }
    while (!ready.empty())
    {
        Node& node = *ready.back();
        ready.pop_back();
        if (depths[node.index] == Graph::MaxValueDepth + 1)
            node.Complain(Format("it needs values more than {} deep; keep one in a variable", Graph::MaxValueDepth));
        for (Node* user : users[node.index])
        {
            depths[user->index] = std::max(depths[user->index], depths[node.index] + 1);
            if (--unmeasured[user->index] == 0)
                ready.push_back(user);
        }
    }
    for (Node& node : nodes)
        for (const Input& input : node.inputs)
            if (unmeasured[node.index] > 0 && IsFromValue(input) && unmeasured[input.source->index] > 0)
                node.Complain(Format("'{}': its links go in a circle", input.name), input.given, input.name);
}

void CheckStep(Node& step, const Node& start)
{
    if (step.returnsFrom && step.returnsFrom != &start)
        step.Complain(Format("it returns from '{}', but '{}' runs it", step.returnsFrom->id, start.id));
    if (step.waits && (start.resultType || start.canRefuse))
        step.Complain(Format("'{}' must give its answer at once, and cannot wait", start.id));
}

void CheckRun(const Node& start, std::size_t nodeCount)
{
    std::vector<bool> isReached(nodeCount);
    std::vector<Node*> reached;
    const auto reach = [&](Node* node) {
        if (!node || isReached[node->index])
            return;
        isReached[node->index] = true;
        reached.push_back(node);
    };
    const auto follow = [&](const Node& node, bool isStart) {
        for (const Flow& flow : node.flows)
            if (flow.startsRun == isStart)
                reach(flow.next);
    };

    follow(start, true);
    // NOLINTNEXTLINE(modernize-loop-convert): it grows
    for (std::size_t next = 0; next < reached.size(); ++next)
    {
        CheckStep(*reached[next], start);
        follow(*reached[next], false);
    }
    // NOLINTNEXTLINE(modernize-loop-convert): it grows
    for (std::size_t next = 0; next < reached.size(); ++next)
        for (Node& node = *reached[next]; const Input& input : node.inputs)
        {
            const Node* source = input.source;
            if (IsFromValue(input))
                reach(input.source);
            else if (source && source->state == Node::State::Read &&
                     (source->emitStart ? source != &start : !isReached[source->index]))
                node.Complain(
                    Format("'{}' comes from '{}', which has no value when '{}' runs this; keep it in a variable",
                           input.name, source->id, start.id),
                    input.given);
        }
}
}

void CheckPaths(std::span<Node> nodes)
{
    MarkLooseNodes(nodes);
    CheckValueDepths(nodes);
    for (const Node& node : nodes)
        if (node.state == Node::State::Read && node.emitStart && !node.isLoose)
            CheckRun(node, nodes.size());
}
}
