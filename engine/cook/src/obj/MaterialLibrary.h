#pragma once

#include "src/ImportContext.h"
#include "src/obj/Statements.h"

#include <set>

namespace lantern::obj
{
/// The .mtl files of one model, as one text of well-formed statements. Whatever is wrong in them is a warning.
class MaterialLibrary
{
public:
    MaterialLibrary(ImportContext& context, CheckedSource& source) : context_(context), source_(source) {}

    void Load(const Statement& mtllib);

    /// The name that a material has in GetText.
    [[nodiscard]] std::optional<std::string> FindAlias(std::string_view name) const;
    [[nodiscard]] std::size_t CountMaterials() const { return aliases_.size(); }
    [[nodiscard]] const std::string& GetText() const { return text_; }

private:
    Result<> LoadFile(std::string_view name);
    Result<> Add(const Statement& statement);
    Result<> AddMap(const Statement& statement, std::string_view keyword);

    ImportContext& context_;
    CheckedSource& source_;
    std::set<std::string, std::less<>> loadedFiles_;
    std::map<std::string, std::string, std::less<>> aliases_;
    std::string folder_; ///< Of the file being read, from the model.
    std::string text_;
};
}
