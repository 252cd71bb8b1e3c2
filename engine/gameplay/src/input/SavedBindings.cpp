#include "src/input/SavedBindings.h"

#include "src/input/InputFormat.h"
#include "src/input/Named.h"

#include <lantern/core/Files.h>
#include <lantern/core/Log.h>

namespace lantern::detail
{
SavedBindings::SavedBindings(std::vector<InputContext> defaults, std::string file)
    : defaults_(std::move(defaults)), file_(std::move(file))
{
    if (const Result<> loaded = IsFile(file_) ? Load() : Result<>(); !loaded)
    {
        changes_.clear();
        LogWarning("{}; the default keys are used", loaded.error().message);
    }
}

Result<> SavedBindings::Load()
{
    const Json document = LN_TRY(Json::Parse(LN_TRY(ReadFile(file_, MaxSettingsFileSize)), file_));
    JsonFields fields = LN_TRY(JsonFields::Open(document, file_, "a player's bindings"));
    const Result<int> version = fields.ReadFormatVersion(InputFormatVersion);
    if (!version && document.Find("FormatVersion")->AsInteger() > InputFormatVersion)
        refusal_ = version.error();
    LN_TRY(version);
    for (const Json& member : LN_TRY(ReadMembers(fields, "Contexts")))
    {
        JsonFields context = LN_TRY(JsonFields::Open(member, file_, "a context's bindings"));
        LN_TRY(ReadBindings(context, file_, changes_.emplace_back(member.GetKey())));
        context.WarnOfUnknownKeys();
    }
    fields.WarnOfUnknownKeys();
    return {};
}

Result<> SavedBindings::Save() const
{
    if (refusal_)
        return InContext("the bindings were not saved", *refusal_);
    Json document = Json::Object();
    document.Add("FormatVersion", InputFormatVersion);
    Json& contexts = document.Add("Contexts", Json::Object());
    for (const InputContext& context : changes_)
        contexts.Add(std::string(context.name.GetText()), WriteBindings(context));
    return WriteFile(file_, document.ToText());
}

template <class Entry>
Result<> SavedBindings::Change(Name context, std::vector<Entry> InputContext::* list, std::string_view kind,
                               Entry entry)
{
    const InputContext& defined = *LN_TRY(RequireNamed(defaults_, context, "context"));
    entry.name = LN_TRY(RequireNamed(defined.*list, entry.name, kind))->name;
    Entry& changed = FindOrAddNamed(FindOrAddNamed(changes_, defined.name).*list, entry.name);
    changed = std::move(entry);
    return {};
}

Result<> SavedBindings::Rebind(Name context, InputContext::Action action)
{
    LN_TRY(CheckActionKeys(action.keys));
    return Change(context, &InputContext::actions, "action", std::move(action));
}

Result<> SavedBindings::Rebind(Name context, InputContext::Axis axis)
{
    LN_TRY(CheckAxisBindings(axis.bindings));
    return Change(context, &InputContext::axes, "axis", std::move(axis));
}

std::vector<InputContext> SavedBindings::Apply() const
{
    std::vector<InputContext> contexts = defaults_;
    for (InputContext& context : contexts)
    {
        const InputContext* changed = FindNamed(changes_, context.name);
        if (!changed)
            continue;
        for (InputContext::Action& action : context.actions)
            if (const auto* own = FindNamed(changed->actions, action.name))
                action.keys = own->keys;
        for (InputContext::Axis& axis : context.axes)
            if (const auto* own = FindNamed(changed->axes, axis.name))
                axis.bindings = own->bindings;
    }
    return contexts;
}
}
