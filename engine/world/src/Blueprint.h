#pragma once

#include "src/BlueprintRecipe.h"
#include "src/EntryReader.h"

#include <lantern/world/detail/Blueprints.h>

namespace lantern
{
class FileSystem;

/// An .lclass file, as far as it can be read without looking at any class.
struct BlueprintFile
{
    static constexpr std::size_t MaxSize = std::size_t{16} << 20U;

    [[nodiscard]] static Result<BlueprintFile> Read(const FileSystem& files, const std::string& path);
    [[nodiscard]] bool HasCode() const;

    std::string path;
    std::string file; ///< Its place on disk, for messages.
    std::string name;
    std::string parent;
    std::vector<std::string> formerNames;
    Json json;
};

/// One Blueprint class. It can be referred to from its construction on, and made once it is built, so that
/// Blueprints may refer to each other in a circle.
class Blueprint final : private EntryReader
{
public:
    Blueprint(std::unique_ptr<BlueprintFile> source, const Class& parent, const ClassRegistry& classes,
              const detail::BlueprintCodeMaker& makeCode);
    Blueprint(const Blueprint&) = delete;
    Blueprint& operator=(const Blueprint&) = delete;

    [[nodiscard]] const Class& GetClass() const { return code_ ? code_->GetBlueprintClass() : type_; }
    [[nodiscard]] const std::string& GetPath() const { return source_->path; }

    /// Makes its default object. `buildFirst` gets each class that this one is made of. A second call does nothing.
    [[nodiscard]] Result<> Build(FunctionRef<Result<>(const Class&)> buildFirst);
    /// Both once every class that it refers to is built.
    [[nodiscard]] Result<> Compile();
    [[nodiscard]] Result<> LoadAssets(AssetManager& manager);

private:
    [[nodiscard]] Result<Actor*> FindActor(std::string_view name) const override;
    Result<> ReadInto(Object& defaults, const Json* values, std::span<const Json> components);

    std::unique_ptr<BlueprintFile> source_;
    BlueprintRecipe recipe_;
    Class type_; ///< Not used where there is code, which has a class of its own.
    std::unique_ptr<detail::BlueprintCode> code_;
    Object* defaults_ = nullptr;
    bool hasBegunBuild_ = false;
};
}
