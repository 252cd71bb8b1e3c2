#include "src/content/ContentFiles.h"
#include "src/documents/Document.h"

#include <lantern/assets/detail/AssetKind.h>
#include <lantern/assets/detail/DocumentLinks.h>
#include <lantern/core/Text.h>

namespace lantern::editor
{
namespace
{
constexpr std::size_t MaxImportSize = std::size_t{2} << 30U;

/// Of the lines that start with one of these words: all the rest, or if no such file is there, their last word.
std::vector<std::string> ListNamedInLines(const std::string& file, std::initializer_list<std::string_view> starts)
{
    std::vector<std::string> named;
    const std::string text = ReadFile(file, MaxImportSize).value_or("");
    for (const std::string_view whole : Split(text, '\n'))
    {
        const std::string_view line = Trim(whole);
        if (std::ranges::none_of(starts, [&](std::string_view start) {
                return EqualsIgnoringCase(line.substr(0, start.size()), start);
            }))
            continue;
        std::string name(Trim(line.substr(std::min(line.find_first_of(" \t"), line.size()))));
        std::ranges::replace(name, '\\', '/');
        named.push_back(IsFile(JoinPath(GetParentPath(file), name)) ? name : name.substr(name.rfind(' ') + 1));
    }
    return named;
}
}

std::vector<std::string> ListCompanions(const std::string& file)
{
    std::vector<std::string> named;
    const std::string folder = GetParentPath(file);
    if (EqualsIgnoringCase(GetExtension(file), ".gltf"))
        ForEachText(Json::Parse(ReadFile(file, MaxImportSize).value_or(""), "").value_or({}), [&](const Json& text) {
            const std::string& uri = text.AsString();
            if (text.GetKey() == "uri" && !uri.empty() && !uri.starts_with("data:"))
                named.push_back(
                    uri.contains("..") ? uri : detail::ResolveLink("/Model/File", uri).substr(uri[0] == '/' ? 0 : 7));
        });
    if (EqualsIgnoringCase(GetExtension(file), ".obj"))
        for (const std::string& library : ListNamedInLines(file, {"mtllib"}))
        {
            named.push_back(library);
            for (const std::string& image : ListNamedInLines(JoinPath(folder, library), {"map_", "bump", "norm"}))
                named.push_back(library.substr(0, library.rfind('/') + 1) + image);
        }
    std::erase_if(named, [&](const std::string& name) { return !IsFile(JoinPath(folder, name)); });
    return named;
}

Result<> CheckIsReadThere(const std::string& path)
{
    if (FindDocumentKind(path) == DocumentKind::Input &&
        GetParentPath(path) != path.substr(0, path.find('/', 1)) + "/Input")
        return BadInput("{}: an input context is read only from a folder like /Game/Input", path);
    return {};
}

Result<std::string> FindFreePlace(const ContentIndex& content, const std::string& path)
{
    std::string place = content.ToDisk(path);
    if (place.empty() || GetFileName(path).starts_with('.') || path.find_first_of(":?#\"<>|*") != std::string::npos)
        return BadInput("'{}' is no path for content, which is like /Game/Maps/Cave, with none of :?#\"<>|*", path);
    LN_TRY(CheckIsReadThere(path));
    for (const std::string& name : ListFolder(GetParentPath(place)))
        if (EqualsIgnoringCase(name, GetFileName(place)))
            return BadInput("{}/{} is there already", GetParentPath(path), name);
    return place;
}

Result<std::string> ImportFile(const ContentIndex& content, const std::string& source, const std::string& folder)
{
    constexpr std::string_view OtherExtensions[] = {".ttf", ".otf", ".html", ".css", ".lanim", ".glsl"};
    if (!IsFile(source))
        return BadInput("{}: there is no such file", source);
    const std::optional<DocumentKind> kind = FindDocumentKind(source);
    if (!FindAssetKind(source) && (!kind || kind == DocumentKind::Project) &&
        !std::ranges::contains(OtherExtensions, ToLower(GetExtension(source))))
        return BadInput("{}: this is no model (.gltf, .glb, .obj, .fbx), image (.png, .jpg, .hdr), sound (.wav, .ogg, "
                        ".flac), font or file of Lantern's",
                        source);

    const std::string name(GetFileName(source));
    std::vector<std::string> files = ListCompanions(source);
    for (const std::string& file : files)
        if (!IsPlainContentPath("/Model/" + (file.starts_with("./") ? file.substr(2) : file)))
            return BadInput("{}: it names {}, which is outside its folder; copy the folder that holds both by hand",
                            source, file);
    const std::string home = files.empty() ? folder : JoinPath(folder, GetStem(source));
    const std::string made = LN_TRY(FindFreePlace(content, files.empty() ? JoinPath(home, name) : home));
    // The model comes last, so that it is not cooked without them.
    files.push_back(name);
    for (const std::string& file : files)
    {
        const Result<> copied =
            ReadFile(JoinPath(GetParentPath(source), file), MaxImportSize).and_then([&](const std::string& bytes) {
                return WriteFile(JoinPath(content.ToDisk(home), file), bytes);
            });
        if (!copied)
        {
            static_cast<void>(RemovePath(made));
            return std::unexpected(copied.error());
        }
    }
    return JoinPath(home, name);
}
}
