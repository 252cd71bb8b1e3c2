#include "src/input/ActionMapper.h"

#include "src/input/Named.h"

#include <lantern/core/Log.h>

#include <algorithm>
#include <bitset>
#include <ranges>

namespace lantern
{
std::vector<Name> InputContext::FindUses(Key key) const
{
    const auto hasKey = [&](const AxisBinding& each) {
        return key != Key::Unknown && std::ranges::contains(std::array{each.left, each.right, each.down, each.up}, key);
    };
    std::vector<Name> uses;
    for (const Action& action : actions)
        if (std::ranges::contains(action.keys, key))
            uses.push_back(action.name);
    for (const Axis& axis : axes)
        if (std::ranges::any_of(axis.bindings, hasKey))
            uses.push_back(axis.name);
    return uses;
}
}

namespace lantern::detail
{
template <class Items>
auto* ActionMapper::FindOrComplain(const Items& items, Name name, std::string_view kind) const
{
    auto* found = FindNamed(items, name);
    // With no context at all, this is the idle input of a player who is elsewhere.
    if (found || contexts_.empty())
        return found;
    const std::scoped_lock lock(complaintsMutex_);
    if (!std::ranges::contains(complainedOf_, name))
    {
        complainedOf_.push_back(name);
        LogError("No file in Content/Input defines it: {}", RequireNamed(items, name, kind).error().message);
    }
    return found;
}

const ActionMapper::Action* ActionMapper::FindAction(Name name) const
{
    return FindOrComplain(actions_, name, "action");
}

const ActionMapper::Axis* ActionMapper::FindAxis(Name name) const
{
    return FindOrComplain(axes_, name, "axis");
}

void ActionMapper::SetContexts(std::vector<InputContext> contexts)
{
    isSettled_ = false;
    if (!contexts_.empty())
    {
        // In place, so that a menu may rebind while it goes through the contexts.
        std::ranges::copy(contexts, contexts_.begin());
        return;
    }
    contexts_ = std::move(contexts);
    for (const InputContext& context : contexts_)
    {
        if (context.startsActive)
            active_.push_back(context.name);
        for (const InputContext::Action& action : context.actions)
            FindOrAddNamed(actions_, action.name);
        for (const InputContext::Axis& axis : context.axes)
            FindOrAddNamed(axes_, axis.name);
    }
    for (std::size_t index = 0; index < actions_.size(); ++index)
        actions_[index].index = index;
    RouteKeys();
}

Result<> ActionMapper::SetActive(Name context, bool isActive)
{
    const Name name = LN_TRY(RequireNamed(contexts_, context, "context"))->name;
    if (std::ranges::contains(active_, name) == isActive)
        return {};
    std::erase(active_, name);
    if (isActive)
        active_.push_back(name);
    isSettled_ = false;
    return {};
}

void ActionMapper::SetPawnContext(Name context)
{
    if (std::exchange(pawnContext_, context) == context)
        return;
    isSettled_ = false;
    if (!context.IsEmpty())
        FindOrComplain(contexts_, context, "context");
}

bool ActionMapper::IsActive(Name context) const
{
    return std::ranges::contains(ListActive(), FindNamed(contexts_, context));
}

std::vector<const InputContext*> ActionMapper::ListActive() const
{
    std::vector<const InputContext*> active;
    if (const InputContext* ofPawn = FindNamed(contexts_, pawnContext_))
        active.push_back(ofPawn);
    for (const Name name : active_ | std::views::reverse)
        if (const InputContext* context = FindNamed(contexts_, name); !std::ranges::contains(active, context))
            active.push_back(context);
    std::ranges::stable_sort(active, std::greater(), &InputContext::priority);
    return active;
}

void ActionMapper::RouteKeys()
{
    for (Action& action : actions_)
        action.keys.clear();
    for (Axis& axis : axes_)
        axis.bindings.clear();
    std::bitset<std::to_underlying(Key::Count)> hidden;
    for (const InputContext* context : ListActive())
    {
        auto bound = hidden;
        const auto claim = [&](Key key) {
            bound.set(std::to_underlying(key));
            return hidden[std::to_underlying(key)] ? Key::Unknown : key;
        };
        for (const InputContext::Action& action : context->actions)
            for (const Key key : action.keys)
                FindNamed(actions_, action.name)->keys.push_back(claim(key));
        for (const InputContext::Axis& axis : context->axes)
            for (const AxisBinding& each : axis.bindings)
                FindNamed(axes_, axis.name)
                    ->bindings.push_back({claim(each.left), claim(each.right), claim(each.down), claim(each.up),
                                          each.scale, each.deadZone});
        if (context->hides == InputContext::Hides::AllKeys)
            return;
        if (context->hides == InputContext::Hides::BoundKeys)
            hidden = bound;
    }
}

void ActionMapper::Settle(std::vector<Change>& changes)
{
    if (std::exchange(isSettled_, true))
        return;
    RouteKeys();
    for (Action& action : actions_)
        if (std::erase_if(action.heldBy, [&](Key key) { return !std::ranges::contains(action.keys, key); }) > 0 &&
            action.heldBy.empty())
            changes.emplace_back(&action, false);
}

void ActionMapper::MapKey(Key key, bool isDown, std::vector<Change>& changes)
{
    for (Action& action : actions_)
    {
        const bool wasDown = !action.heldBy.empty();
        if (!isDown)
            std::erase(action.heldBy, key);
        else if (std::ranges::contains(action.keys, key))
            action.heldBy.push_back(key);
        if (wasDown == action.heldBy.empty())
            changes.emplace_back(&action, isDown);
    }
}
}
