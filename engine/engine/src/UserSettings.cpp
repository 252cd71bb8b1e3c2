#include "src/SaveObjects.h"
#include "src/Variables.h"

#include <lantern/core/Config.h>
#include <lantern/core/Log.h>
#include <lantern/core/Text.h>
#include <lantern/engine/UserSettings.h>
#include <lantern/object/ClassRegistry.h>
#include <lantern/object/detail/Serialization.h>

namespace lantern
{
namespace
{
ClassVersions GetVersionsOf(const UserSettings& settings)
{
    return {{ToLower(settings.GetClass().GetName()), settings.GetVersion()}};
}

Result<> ReadOneSetting(Object& settings, const Json& member, std::string_view file,
                        std::span<const std::string_view> otherKeys = {})
{
    Json values = Json::Object();
    values.Add(member.GetKey(), member);
    return ReadProperties(settings, values, {file, settings.GetServices().Get<ClassRegistry>()}, otherKeys);
}
}

std::string UserSettings::GetPath() const
{
    return Format("{}/Settings/{}{}", GetEngine(*this).GetSavedFolder(), GetClass().GetName(), SaveFile::Extension);
}

void UserSettings::Restore(std::string_view property)
{
    if (const Json* value = configured_.Find(property))
        static_cast<void>(ReadOneSetting(*this, *value, ""));
}

Result<> UserSettings::Load()
{
    LN_TRY(Settings::Load());
    configured_ = stored_;
    if (const Result<> loaded = LoadChoices(); !loaded)
    {
        LogWarning("{}; the default settings are used", loaded.error().message);
        ResetToDefaults();
    }
    // The command line has the last word, so that it can undo a choice that keeps the game from working.
    for (const Json& value : configured_.GetItems())
        if (const auto* entry = GetServices().Get<Config>().Find(Format("{}.{}", GetClass().GetName(), value.GetKey()));
            entry && entry->origin == SetSwitch)
            Restore(value.GetKey());
    stored_ = WriteValues();
    return {};
}

Result<> UserSettings::LoadChoices()
{
    const SaveFile file(GetPath());
    if (!file.Exists())
        return {};
    const SaveFile::Contents contents = LN_TRY(file.Read(GetVersionsOf(*this)));
    JsonFields fields = LN_TRY(JsonFields::Open(contents.data, contents.path, "the settings"));
    int version = 1;
    LN_TRY(fields.Read("Version", version));
    const Json* values = fields.Find("Values");
    if (!values || values->GetKind() != Json::Kind::Object)
        return BadInput("{}: the settings need 'Values'", fields.Locate());

    const bool isOld = version < GetVersion();
    const std::vector<std::string_view> oldKeys = isOld ? ListKeys(*values) : std::vector<std::string_view>();
    for (const Json& value : values->GetItems())
    {
        if (const Result<> read = ReadOneSetting(*this, value, contents.path, oldKeys); !read)
        {
            LogWarning("{}; its default is used", read.error().message);
            Restore(value.GetKey());
        }
    }
    if (const Result<> upgraded = isOld ? Upgrade(version, *values) : Result<>(); !upgraded)
        return InContext(contents.path, upgraded.error());

    const Json present = WriteValues();
    for (const Json& value : present.GetItems())
        if (values->Find(value.GetKey()) || value.ToText() != configured_.Find(value.GetKey())->ToText())
            chosen_.Add(value.GetKey(), value);
    return {};
}

void UserSettings::ResetToDefaults()
{
    for (const Json& value : configured_.GetItems())
        Restore(value.GetKey());
    chosen_ = Json::Object();
    stored_ = WriteValues();
}

Result<> UserSettings::Save()
{
    const Json present = WriteValues();
    Json chosen = Json::Object();
    for (const Json& value : present.GetItems())
    {
        const bool hasChanged = value.ToText() != stored_.Find(value.GetKey())->ToText();
        if (const Json* kept = hasChanged ? &value : chosen_.Find(value.GetKey()))
            chosen.Add(value.GetKey(), *kept);
    }
    Json data = Json::Object();
    data.Add("Version", GetVersion());
    data.Add("Values", chosen);
    const std::string path = GetPath();
    const SaveFile file(path);
    const std::string bytes = LN_TRY(file.Encode(std::move(data), GetVersionsOf(*this)));

    // Tried on a copy, since a value out of range can be written but not read.
    Object& copy = GetHeap().Create(GetClass());
    const Result<> readable = file.Decode(bytes).and_then([&](const Json& decoded) {
        return ReadProperties(copy, *decoded.Find("Values"), {path, GetServices().Get<ClassRegistry>()});
    });
    GetHeap().Destroy(copy);
    if (!readable)
        return BadInput("{}; nothing was saved", readable.error().message);

    LN_TRY(file.Write(bytes, GetVersionsOf(*this)));
    chosen_ = std::move(chosen);
    stored_ = present;
    return {};
}
}
