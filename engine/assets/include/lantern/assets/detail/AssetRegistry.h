#pragma once

#include <lantern/core/Json.h>

#include <map>

namespace lantern
{
class FileSystem;
}

namespace lantern::detail
{
/// Which content files there are, and which of them refer to which. It knows no classes: any text in a map, Blueprint
/// or other JSON asset that names a file counts, and so does any link in HTML or CSS.
class ASSETS_API AssetRegistry
{
public:
    struct Reference
    {
        std::string holder; ///< A content file, or empty for something else, such as the project's file.
        std::string origin; ///< "file:line"
        std::string target;
    };

    /// Reads all that is mounted, but for /Intermediates.
    explicit AssetRegistry(const FileSystem& files);

    /// Whole paths, sorted.
    [[nodiscard]] const std::vector<std::string>& GetFiles() const { return files_; }
    /// The files that a text names: by path, as a map's URL or actor does, or as a Blueprint's class.
    [[nodiscard]] std::vector<std::string> Resolve(std::string_view text) const;

    /// Adds one that the files do not show. False if the text names nothing.
    bool AddReference(const std::string& holder, const std::string& origin, std::string_view text);
    /// Where a holder has a text that looks like a path, whether or not it names anything. Empty if it has none.
    [[nodiscard]] std::string FindOrigin(const std::string& holder, const std::string& text) const;
    [[nodiscard]] std::vector<Reference> ListReferencesFrom(const std::string& holder) const;
    /// Each file that the references without a holder lead to, with the last step of a shortest way there. Bad input if
    /// one of them cannot be read.
    [[nodiscard]] Result<std::map<std::string, Reference>> Reach() const;

private:
    void AddTexts(const std::string& holder, const std::string& file, const Json& value);
    Result<> AddLinks(const FileSystem& files, const std::string& document);

    std::vector<std::string> files_;
    std::multimap<std::string, std::string, std::less<>> byPathWithoutExtension_;
    std::multimap<std::string, std::string> blueprintsByLowerName_;
    std::multimap<std::string, std::string> mapsByLowerName_;
    std::multimap<std::string, Reference> byHolder_;
    std::map<std::pair<std::string, std::string>, std::string> origins_;
    std::map<std::string, Error> unreadable_;
};
}
