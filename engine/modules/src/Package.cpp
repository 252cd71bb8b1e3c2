#include <lantern/core/Files.h>
#include <lantern/core/Json.h>
#include <lantern/core/detail/Os.h>
#include <lantern/modules/detail/Package.h>

namespace lantern
{
namespace
{
constexpr int PackageFormatVersion = 1;
}

Result<std::optional<PackageManifest>> PackageManifest::Read(const std::string& folder, const std::string& name)
{
    const std::string file = JoinPath(folder, name).append(Extension);
    if (!IsFile(file))
        return std::nullopt;
    const Json json = LN_TRY(Json::Parse(LN_TRY(ReadFile(file, MaxSettingsFileSize)), file));
    JsonFields fields = LN_TRY(JsonFields::Open(json, file, "a package"));
    LN_TRY(fields.ReadFormatVersion(PackageFormatVersion));
    PackageManifest manifest{folder, name};
    LN_TRY(fields.Read("IsServer", manifest.isServer));
    LN_TRY(fields.Read("Files", manifest.files));
    return manifest;
}

// By the folder, so that a player may rename the executable.
Result<std::optional<PackageManifest>> PackageManifest::FindOwn()
{
    const std::string folder = GetParentPath(os::GetExecutablePath());
    const std::vector<std::string> files =
        IsFolder(JoinPath(folder, "EngineData")) ? ListFolder(folder) : std::vector<std::string>();
    for (const std::string& file : files)
        if (GetExtension(file) == Extension)
            return Read(folder, std::string(GetStem(file)));
    for (const std::string& file : files)
        if (GetExtension(file) == ".pak")
            return BadInput("{}/{}{}: this file of the package is missing", folder, GetStem(file), Extension);
    return std::nullopt;
}

Result<> PackageManifest::Write() const
{
    Json json = Json::Object();
    json.Add("FormatVersion", PackageFormatVersion);
    json.Add("IsServer", isServer);
    Json& list = json.Add("Files", Json::Array());
    for (const std::string& file : files)
        list.Add(file);
    return WriteFile(JoinPath(folder, name).append(Extension), json.ToText());
}
}
