#include "src/Preferences.h"

#include "src/json/JsonEdit.h"

#include <lantern/core/Files.h>
#include <lantern/core/Log.h>
#include <lantern/object/ClassRegistry.h>
#include <lantern/object/detail/Serialization.h>

namespace lantern::editor
{
void EditorPreferences::Load(const std::string& file)
{
    file_ = file;
    const auto read = [&]() -> Result<> {
        const Json json = LN_TRY(Json::Parse(LN_TRY(ReadFile(file, MaxSettingsFileSize)), file));
        JsonFields fields = LN_TRY(JsonFields::Open(json, file, "the editor's preferences"));
        file_.clear();
        LN_TRY(fields.ReadFormatVersion(FormatVersion));
        file_ = file;
        return ReadProperties(*this, With(json, {"FormatVersion"}, std::nullopt),
                              {file, GetServices().Get<ClassRegistry>()});
    };
    if (const Result<> loaded = IsFile(file) ? read() : Result<>(); !loaded)
        LogWarning("{}", loaded.error().message);
    frontPanels.resize(3);
    savedText_ = ToText();
}

std::string EditorPreferences::ToText() const
{
    Json json = Json::Object();
    json.Add("FormatVersion", FormatVersion);
    const Json values = WriteAllProperties(*this, [](const Object&, const Object&) { return ""; });
    for (const Json& value : values.GetItems())
        json.Add(value.GetKey(), value);
    return json.ToText();
}

Result<> EditorPreferences::SaveIfChanged()
{
    const std::string text = ToText();
    return file_.empty() || std::exchange(savedText_, text) == text ? Result<>() : WriteFile(file_, text);
}

void EditorPreferences::ResetLayout()
{
    dockSizes = GetDefaults<EditorPreferences>().dockSizes;
    docks.clear();
    scale = 1;
}
}
