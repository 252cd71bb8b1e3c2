#include <lantern/assets/detail/AssetRegistry.h>
#include <lantern/assets/detail/DocumentLinks.h>
#include <lantern/core/FileSystem.h>
#include <lantern/core/Files.h>
#include <lantern/core/Text.h>

#include <algorithm>
#include <deque>
#include <ranges>

namespace lantern::detail
{
namespace
{
constexpr std::size_t MaxJsonAssetSize = std::size_t{256} << 20U;

bool IsJsonAsset(std::string_view path)
{
    const std::string extension = ToLower(GetExtension(path));
    return extension == ".lmap" || extension == ".lclass" || extension == ".lanim" || extension == ".lmaterial";
}

bool IsBlueprintFile(std::string_view path)
{
    return EqualsIgnoringCase(GetExtension(path), ".lclass");
}

auto ValuesAt(const auto& map, const auto& key)
{
    const auto [first, end] = map.equal_range(key);
    return std::ranges::subrange(first, end) | std::views::values;
}
}

AssetRegistry::AssetRegistry(const FileSystem& files)
{
    for (const std::string& root : files.ListRoots())
        if (root != "/Intermediates")
            files_.append_range(files.ListFilesBelow(root));
    std::ranges::sort(files_);

    const auto parse = [&](const std::string& path) {
        return files.Read(path, MaxJsonAssetSize).and_then([&](const std::string& bytes) {
            return Json::Parse(bytes, files.Describe(path));
        });
    };
    // Every name must be known before any text is looked up.
    for (const std::string& path : files_ | std::views::filter(IsJsonAsset))
    {
        byPathWithoutExtension_.emplace(path.substr(0, path.rfind('.')), path);
        if (path.starts_with("/Game/") && EqualsIgnoringCase(GetExtension(path), ".lmap"))
            mapsByLowerName_.emplace(ToLower(GetStem(path)), path);
        if (!IsBlueprintFile(path))
            continue;
        blueprintsByLowerName_.emplace(ToLower(GetStem(path)), path);
        const Json blueprint = parse(path).value_or({});
        if (const Json* formerNames = blueprint.Find("Formerly"))
            for (const Json& name : formerNames->GetItems())
                blueprintsByLowerName_.emplace(ToLower(GetStem(name.AsString())), path);
    }
    for (const std::string& path : files_ | std::views::filter(IsJsonAsset))
        if (const Result<Json> json = parse(path))
            AddTexts(path, files.Describe(path), *json);
        else
            unreadable_.emplace(path, json.error());
    for (const std::string& path : files_ | std::views::filter(IsDocument))
        if (Result<> added = AddLinks(files, path); !added)
            unreadable_.emplace(path, std::move(added).error());
}

Result<> AssetRegistry::AddLinks(const FileSystem& files, const std::string& document)
{
    const std::string file = files.Describe(document);
    const std::string text = LN_TRY(DecodeText(LN_TRY(files.Read(document, MaxDocumentSize)), file));
    for (const DocumentLink& link : FindDocumentLinks(document, text))
        if (std::ranges::binary_search(files_, link.path))
            AddReference(document, Format("{}:{}", file, link.line), link.path);
    return {};
}

void AssetRegistry::AddTexts(const std::string& holder, const std::string& file, const Json& value)
{
    if (const std::string& text = value.AsString(); !text.empty())
        AddReference(holder, Format("{}:{}", file, value.GetLine()), text);
    // A graph also names classes within a text, as in "List<Door>" or "Door.Open".
    if (const std::string& text = value.AsString(); IsBlueprintFile(holder) && !text.contains('/'))
        for (std::size_t start = 0, end = 0; (end = text.find_first_of("<>.", start)) != std::string::npos;
             start = end + 1)
            if (end > start)
                AddReference(holder, Format("{}:{}", file, value.GetLine()), text.substr(start, end - start));
    for (const Json& item : value.GetItems())
        AddTexts(holder, file, item);
}

std::vector<std::string> AssetRegistry::Resolve(std::string_view text) const
{
    if (std::ranges::binary_search(files_, text))
        return {std::string(text)};
    std::vector<std::string> found;
    for (std::string_view part : Split(text, '?'))
    {
        part.remove_prefix(part.starts_with('/') ? 0 : part.find('=') + 1);
        part = part.substr(0, part.find_first_of(":#"));
        const std::size_t known = found.size();
        if (std::ranges::binary_search(files_, part))
            found.emplace_back(part);
        found.append_range(ValuesAt(byPathWithoutExtension_, part));
        if (found.size() == known && (part.starts_with('/') || !part.contains('/')))
            found.append_range(
                ValuesAt(blueprintsByLowerName_, ToLower(IsBlueprintFile(part) ? GetStem(part) : GetFileName(part))));
        // A URL may leave out the start of its map's path.
        const std::string name =
            ToLower(EqualsIgnoringCase(GetExtension(part), ".lmap") ? part.substr(0, part.rfind('.')) : part);
        for (const std::string& map : ValuesAt(mapsByLowerName_, std::string(GetFileName(name))))
            if (ToLower(map).ends_with(Format("/{}.lmap", name)))
                found.push_back(map);
    }
    return found;
}

bool AssetRegistry::AddReference(const std::string& holder, const std::string& origin, std::string_view text)
{
    if (text.starts_with('/'))
        origins_.try_emplace({holder, std::string(text)}, origin);
    const std::vector<std::string> targets = Resolve(text);
    for (const std::string& target : targets)
        if (target != holder)
            byHolder_.emplace(holder, Reference{holder, origin, target});
    return !targets.empty();
}

std::string AssetRegistry::FindOrigin(const std::string& holder, const std::string& text) const
{
    const auto found = origins_.find({holder, text});
    return found == origins_.end() ? "" : found->second;
}

std::vector<AssetRegistry::Reference> AssetRegistry::ListReferencesFrom(const std::string& holder) const
{
    return {std::from_range, ValuesAt(byHolder_, holder)};
}

Result<std::map<std::string, AssetRegistry::Reference>> AssetRegistry::Reach() const
{
    std::map<std::string, Reference> reached;
    for (std::deque<std::string> waiting{""}; !waiting.empty(); waiting.pop_front())
    {
        if (const auto problem = unreadable_.find(waiting.front()); problem != unreadable_.end())
            return std::unexpected(problem->second);
        for (const Reference& reference : ValuesAt(byHolder_, waiting.front()))
            if (reached.try_emplace(reference.target, reference).second)
                waiting.push_back(reference.target);
    }
    return reached;
}
}
