#include <lantern/assets/detail/Pak.h>
#include <lantern/core/Files.h>
#include <lantern/core/Text.h>

#include <algorithm>
#include <ranges>
#include <set>

namespace lantern::detail
{
namespace
{
class PakSource final : public FileSource
{
public:
    PakSource(std::shared_ptr<const PakStack> stack, std::string root)
        : stack_(std::move(stack)), root_(std::move(root))
    {
    }

    // A damaged page may hold it, and Read then says so.
    [[nodiscard]] bool Contains(std::string_view path) const override
    {
        const auto found = stack_->Find(JoinPath(root_, path));
        return !found || found->has_value();
    }
    [[nodiscard]] Result<std::string> Read(std::string_view path, std::size_t maxSize) const override
    {
        const std::optional<PakStack::Found> found = LN_TRY(stack_->Find(JoinPath(root_, path)));
        return found ? found->pak->Read(*found->entry, maxSize) : BadInput("{}: there is no such file", Describe(path));
    }
    [[nodiscard]] std::vector<std::string> ListFilesBelow(std::string_view folder) const override
    {
        const std::string prefix = Format("{}/{}{}", root_, folder, folder.empty() ? "" : "/");
        std::vector<std::string> paths = stack_->List(prefix).value_or({});
        for (std::string& path : paths)
            path.erase(0, prefix.size());
        return paths;
    }
    [[nodiscard]] std::string Describe(std::string_view path) const override
    {
        const std::string whole = JoinPath(root_, path);
        const std::optional<PakStack::Found> found = stack_->Find(whole).value_or({});
        return Format("{}:{}", (found ? *found->pak : *stack_->paks.front()).GetName(), whole);
    }

private:
    std::shared_ptr<const PakStack> stack_;
    std::string root_;
};
}

std::string PakStack::GetFileName(std::string_view name, std::size_t layer)
{
    return layer == 0 ? Format("{}.pak", name) : Format("{}.patch{}.pak", name, layer);
}

bool PakStack::IsPatch(std::string_view file, std::string_view name)
{
    const std::size_t start = std::min(Format("{}.patch", name).size(), file.size());
    const std::int64_t layer = ParseInteger(file.substr(start, file.find('.', start) - start)).value_or(0);
    return layer > 0 && file == GetFileName(name, layer);
}

Result<std::shared_ptr<const PakStack>> PakStack::Open(const std::string& folder, std::string_view name)
{
    // Counted, so that one that is missing between two is an error and not the end.
    const auto patches = static_cast<std::size_t>(
        std::ranges::count_if(ListFolder(folder), [&](const std::string& file) { return IsPatch(file, name); }));
    auto stack = std::make_shared<PakStack>();
    for (std::size_t layer = 0; layer <= patches; ++layer)
    {
        const std::shared_ptr<const Pak> pak = LN_TRY(Pak::Open(JoinPath(folder, GetFileName(name, layer))));
        if (pak->GetBaseId() != (layer == 0 ? 0 : stack->paks.back()->GetId()))
            return BadInput("{}: this patch was made for another version of the game; if you have installed a newer "
                            "one over it, delete this file",
                            pak->GetName());
        stack->paks.push_back(pak);
    }
    return stack;
}

std::shared_ptr<const FileSource> PakStack::MakeSource(std::shared_ptr<const PakStack> stack, std::string root)
{
    return std::make_shared<PakSource>(std::move(stack), std::move(root));
}

Result<std::optional<PakStack::Found>> PakStack::Find(std::string_view path) const
{
    for (const std::shared_ptr<const Pak>& pak : paks | std::views::reverse)
        if (const PakEntry* entry = LN_TRY(pak->Find(path)))
            return entry->kind == PakEntry::Kind::Removed ? std::nullopt : std::optional(Found{pak.get(), entry});
    return std::nullopt;
}

Result<std::vector<std::string>> PakStack::List(std::string_view prefix) const
{
    std::set<std::string_view> paths;
    for (const std::shared_ptr<const Pak>& pak : paks)
        LN_TRY(pak->ForEach(prefix, [&](const PakEntry& entry) {
            if (entry.kind == PakEntry::Kind::Removed)
                paths.erase(entry.path);
            else
                paths.insert(paths.end(), entry.path);
        }));
    return std::vector<std::string>(paths.begin(), paths.end());
}
}
