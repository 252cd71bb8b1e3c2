#include "src/content/ContentFiles.h"
#include "src/documents/Document.h"
#include "src/edits/GraphNames.h"
#include "src/json/JsonPatch.h"

#include <lantern/assets/detail/DocumentLinks.h>
#include <lantern/core/Text.h>
#include <lantern/world/detail/MapFiles.h>

namespace lantern::editor
{
namespace
{
std::string WithoutExtension(const std::string& path)
{
    return path.substr(0, path.size() - GetExtension(path).size());
}

/// Turns what named the moved files into what names them now.
class Mender
{
public:
    Mender(const ContentIndex& content, const std::string& from, const std::string& to)
    {
        for (const auto& [path, entry] : content.GetFiles())
        {
            if (path != from && !path.starts_with(from + "/"))
                continue;
            const std::string& moved = paths_[path] = to + path.substr(from.size());
            if (const std::optional<DocumentKind> kind = FindDocumentKind(path);
                kind == DocumentKind::Map || kind == DocumentKind::Blueprint)
                paths_[WithoutExtension(path)] = WithoutExtension(moved);
        }
        // A map or Blueprint beside a folder of its name is what that path means.
        const auto& files = content.GetFiles();
        for (const std::string& folder : content.GetFolders())
        {
            if (folder != from && !folder.starts_with(from + "/"))
                continue;
            const std::string moved = to + folder.substr(from.size());
            paths_[folder + "/"] = moved + "/";
            if (!files.contains(folder + ".lmap") && !files.contains(folder + ".lclass"))
                paths_[folder] = moved;
        }
        if (files.contains(from) && GetStem(from) != GetStem(to))
        {
            kind_ = FindDocumentKind(from);
            names_ = {std::string(GetStem(from)), std::string(GetStem(to))};
        }
    }

    /// A path, perhaps with a URL's options or an actor's name after it.
    [[nodiscard]] std::string MendPath(const std::string& text) const
    {
        const std::size_t end = std::min(text.find_first_of(":?#"), text.size());
        const auto moved = paths_.find(text.substr(0, end));
        return moved == paths_.end() ? text : moved->second + text.substr(end);
    }

    [[nodiscard]] Json MendFile(const Json& json) const
    {
        const Json mended = MendJson(json, "");
        return kind_ == DocumentKind::Blueprint ? RenameClassInGraph(mended, names_.first, names_.second)
               : kind_ == DocumentKind::Input   ? RenameContextInGraph(mended, names_.first, names_.second)
                                                : mended;
    }

    [[nodiscard]] Json AddFormerName(const Json& blueprint) const
    {
        if (kind_ != DocumentKind::Blueprint)
            return blueprint;
        Json names = Json::Array();
        ForEachText(GetAt(blueprint, {"Formerly"}), [&](const Json& name) {
            if (!EqualsIgnoringCase(name.AsString(), names_.second))
                names.Add(name);
        });
        names.Add(names_.first);
        return With(blueprint, {"Formerly"}, std::move(names));
    }

    /// HTML, CSS or config. `holder` is the content path of a document, whose links may be relative.
    [[nodiscard]] std::string MendText(const std::string& text, const std::string& holder,
                                       const ContentIndex& content) const
    {
        std::string mended;
        for (std::size_t at = 0; at < text.size();)
        {
            const std::size_t end = std::min(text.find_first_of("\"'()=<>\r\n", at), text.size());
            const std::string_view part = std::string_view(text).substr(at, end - at);
            const std::string link(Trim(part));
            const bool isRelative =
                !holder.empty() && !link.starts_with('/') && at > 0 && std::string_view("\"'(=").contains(text[at - 1]);
            const std::string target = isRelative ? detail::ResolveLink(holder, link) : link;
            const std::string wanted = MendPath(target);
            const bool isRight = isRelative ? !content.GetFiles().contains(target) ||
                                                  detail::ResolveLink(MendPath(holder), link) == wanted
                                            : wanted == link;
            mended += isRight ? std::string(part) : std::string(part).replace(part.find(link), link.size(), wanted);
            mended += text.substr(end, 1);
            at = end + 1;
        }
        return mended;
    }

private:
    /// A bare name counts only under a key that is known to hold one: anywhere else it may be the user's own text.
    [[nodiscard]] bool HoldsName(const std::string& key) const
    {
        if (kind_ == DocumentKind::Blueprint)
            return key.ends_with("class") || key.ends_with("classes") || key == "parent" || key == "gamemode" ||
                   key == "gameinstance";
        if (kind_ == DocumentKind::Input)
            return key.ends_with("context") || key.ends_with("contexts");
        return kind_ == DocumentKind::Map && (key.ends_with("map") || key.ends_with("maps"));
    }

    /// An item of a list has the list's `key`.
    [[nodiscard]] Json MendJson(const Json& value, const std::string& key) const
    {
        if (value.GetKind() != Json::Kind::String)
            return MapItems(value, [&](const Json& item) {
                const std::string own = value.GetKind() == Json::Kind::Array ? key : ToLower(item.GetKey());
                return own == "formerly" ? item : MendJson(item, own);
            });
        const std::string& text = value.AsString();
        const std::size_t end = std::min(text.find_first_of("?#"), text.size());
        return HoldsName(key) && EqualsIgnoringCase(text.substr(0, end), names_.first)
                   ? names_.second + text.substr(end)
                   : MendPath(text);
    }

    std::map<std::string, std::string> paths_;
    std::optional<DocumentKind> kind_;
    std::pair<std::string, std::string> names_;
};

struct Rewrite
{
    std::string file;
    std::string before;
    std::string after;
};

Result<std::vector<Rewrite>> PlanRewrites(const ContentIndex& content, const std::string& projectFile,
                                          const std::string& from, const std::string& to)
{
    const Mender mender(content, from, to);
    std::vector<std::pair<std::string, std::string>> holders{{"", projectFile}};
    for (const auto& [path, entry] : content.GetFiles())
        holders.emplace_back(path, content.ToDisk(path));
    const std::string config = JoinPath(GetParentPath(projectFile), "Config");
    for (const std::string& name : ListFolder(config))
        holders.emplace_back("", JoinPath(config, name));

    std::vector<Rewrite> rewrites;
    for (const auto& [path, file] : holders)
    {
        const bool isJson = FindDocumentKind(file) || EqualsIgnoringCase(GetExtension(file), ".lanim");
        if (!isJson && !detail::IsDocument(file) && !EqualsIgnoringCase(GetExtension(file), ".ini"))
            continue;
        const std::string before = LN_TRY(ReadFile(file, detail::MaxMapFileSize));
        const std::string text = DecodeText(before, file).value_or(before);
        if (!ToLower(text).contains(ToLower(GetStem(from))) && !path.starts_with(from) && isJson)
            continue;
        std::string after;
        if (isJson)
        {
            const Json json = LN_TRY(Json::Parse(before, file));
            const Json mended = path == from ? mender.AddFormerName(mender.MendFile(json)) : mender.MendFile(json);
            if (const auto kind = FindDocumentKind(file); kind && !AreEqual(json, mended))
                LN_TRY(LN_TRY(JsonFields::Open(json, file, "the file")).ReadFormatVersion(GetNewestVersion(*kind)));
            after = PatchJson(before, mended);
        }
        else if (const std::string mended = mender.MendText(text, path, content); mended == text)
            continue;
        else
            after = before.contains('\0') ? mended : mender.MendText(before, path, content);
        if (after != before)
            rewrites.push_back({file, before, std::move(after)});
    }
    return rewrites;
}
}

Result<> MoveContent(const ContentIndex& content, const std::string& projectFile, const std::string& from,
                     const std::string& to)
{
    const std::string source = content.ToDisk(from);
    const bool isFile = content.GetFiles().contains(from);
    if (content.GetRoots().contains(from) || (!isFile && !content.GetFolders().contains(from)))
        return BadInput("{}: there is no such file or folder to move", from);
    if (to.starts_with(from + "/"))
        return BadInput("{} cannot go into itself", from);
    if (isFile && !EqualsIgnoringCase(GetExtension(from), GetExtension(to)))
        return BadInput("the new name must end in {}", GetExtension(from));
    const bool changesOnlyCase = from != to && EqualsIgnoringCase(from, to) && GetParentPath(from) == GetParentPath(to);
    const std::string target = changesOnlyCase ? content.ToDisk(to) : LN_TRY(FindFreePlace(content, to));
    if (const std::string other = content.FindBlueprint(to);
        isFile && FindDocumentKind(to) == DocumentKind::Blueprint && !other.empty() && other != from)
        return BadInput("{} has that name already, and two classes cannot", other);
    const auto move = [&](const std::string& each) {
        return each == from || each.starts_with(from + "/") ? to + each.substr(from.size()) : each;
    };
    for (const auto& [path, entry] : content.GetFiles())
    {
        if (CheckIsReadThere(path))
            LN_TRY(CheckIsReadThere(move(path)));
        for (const std::string& companion : ListCompanions(content.ToDisk(path)))
            if (detail::ResolveLink(move(path), companion) != move(detail::ResolveLink(path, companion)))
                return BadInput("{} would lose {}; move the folder that holds both", path, companion);
    }

    const std::vector<Rewrite> rewrites = LN_TRY(PlanRewrites(content, projectFile, from, to));
    Result<> result;
    std::size_t written = 0;
    while (result && written < rewrites.size())
    {
        result = WriteFile(rewrites[written].file, rewrites[written].after);
        written += result ? 1 : 0;
    }
    result = result.and_then([&] { return CreateFolders(GetParentPath(target)); }).and_then([&] {
        return MovePath(source, target);
    });
    if (!result)
        for (const Rewrite& rewrite : std::span(rewrites).first(written))
            static_cast<void>(WriteFile(rewrite.file, rewrite.before));
    return result;
}

std::vector<std::string> FindInSources(const std::string& projectFolder, const std::string& from, const std::string& to)
{
    const std::optional<DocumentKind> kind = FindDocumentKind(from);
    std::vector<std::string> quoted{Format("\"{}", kind ? WithoutExtension(from) : from)};
    if (kind && kind != DocumentKind::Material && GetStem(from) != GetStem(to))
        quoted.push_back(Format("\"{}\"", GetStem(from)));
    std::vector<std::string> found;
    for (const char* part : {"Source", "Scripts", "Plugins"})
        for (const std::string& file : ListFilesBelow(JoinPath(projectFolder, part)))
            if (const std::string_view extension = GetExtension(file);
                extension == ".cpp" || extension == ".h" || extension == ".cs")
                if (const std::string text =
                        ReadFile(Format("{}/{}/{}", projectFolder, part, file), MaxSettingsFileSize).value_or("");
                    std::ranges::any_of(quoted, [&](const std::string& each) { return text.contains(each); }))
                    found.push_back(JoinPath(part, file));
    return found;
}
}
