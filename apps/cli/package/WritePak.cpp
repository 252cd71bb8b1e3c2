#include "package/WritePak.h"

#include <lantern/assets/AssetManager.h>
#include <lantern/assets/detail/AssetKind.h>
#include <lantern/assets/detail/CookedModel.h>
#include <lantern/core/Files.h>
#include <lantern/core/TaskPool.h>
#include <lantern/core/Text.h>
#include <lantern/core/detail/LargeFile.h>

#include <algorithm>
#include <ranges>

namespace lantern::cli
{
namespace
{
using detail::PakWriter;

/// Players should never meet a placeholder.
Result<> CheckMaterial(AssetManager& assets, const std::string& path)
{
    const std::vector<std::string> problems = LN_TRY(assets.LoadMaterial(path))->problems;
    assets.ReleaseUnused();
    return problems.empty() ? Result<>() : BadInput("{}: {}", path, Join(problems, "\n"));
}

/// A source that is cooked gives way to what was made of it.
Result<std::vector<std::string>> ListPakPaths(const PackagedContent& content, bool isForServer)
{
    AssetManager assets(content.GetFiles());
    std::vector<std::string> paths;
    for (const auto& [source, reference] : LN_TRY(content.GetRegistry().Reach()))
    {
        const std::optional<AssetKind> kind = FindAssetKind(source);
        const std::string path = kind ? GetCookedPath(source, *kind) : source;
        const bool isMaterial = EqualsIgnoringCase(GetExtension(source), MaterialExtension);
        if (isMaterial && isForServer)
            continue;
        if (isMaterial)
            LN_TRY(CheckMaterial(assets, source));
        // An image that is not cooked is a model's damaged one, of which the cooker has warned.
        if (kind && *kind != AssetKind::Model && (isForServer || !content.GetFiles().Exists(path)))
            continue;
        if (path.size() > detail::Pak::MaxPathBytes)
            return BadInput("{}: a path in a pak has at most {} bytes", source, detail::Pak::MaxPathBytes);
        paths.push_back(path);
    }
    std::ranges::sort(paths);
    return paths;
}

Result<std::string> ReadForPak(const FileSystem& files, const std::string& path, bool isForServer)
{
    std::string bytes = LN_TRY(files.Read(path, detail::Pak::MaxFileSize));
    if (!isForServer || !path.ends_with(CookedModelExtension))
        return bytes;
    Model model = LN_TRY(ReadCookedModel(bytes, files.Describe(path)));
    model.textures.clear();
    for (Material& material : model.materials)
        material = {};
    return WriteCookedModel(model);
}

std::optional<detail::PakStack::Found> FindSame(const detail::PakStack* paks, const std::string& path,
                                                std::string_view bytes)
{
    const auto found = paks ? paks->Find(path).value_or({}) : std::nullopt;
    const bool isSame =
        found && found->entry->size == bytes.size() && found->entry->contentHash == PakWriter::HashContent(bytes);
    return isSame ? found : std::nullopt;
}

/// Nothing if the base has it already.
Result<std::optional<PakWriter::Packed>> PackFile(const FileSystem& files, const std::string& path,
                                                  const PakRequest& request)
{
    std::string bytes = LN_TRY(ReadForPak(files, path, request.isForServer));
    if (FindSame(request.base, path, bytes))
        return std::nullopt;
    if (const auto same = FindSame(request.earlier, path, bytes); same && same->pak->HasPresentEncoder())
        if (Result<std::string> stored = same->pak->ReadStored(*same->entry))
            return PakWriter::Packed{*same->entry, *std::move(stored)};
    return PakWriter::Pack(path, std::move(bytes));
}
}

Result<std::size_t> WritePak(const PackagedContent& content, const PakRequest& request)
{
    const std::vector<std::string> present = LN_TRY(ListPakPaths(content, request.isForServer));
    std::vector<std::string> paths;
    std::ranges::set_union(present, request.base ? LN_TRY(request.base->List("/")) : present,
                           std::back_inserter(paths));

    const std::unique_ptr<os::LargeFile> file = LN_TRY(os::LargeFile::Create(request.path));
    PakWriter writer([&](std::string_view bytes) { return file->Append(bytes); },
                     request.base ? request.base->paks.back()->GetId() : 0);
    TaskPool pool(TaskPool::GetDefaultWorkerCount());
    std::size_t entries = 0;
    // A few at a time, so that memory does not grow with the game.
    for (const auto batch : paths | std::views::chunk(4 * (pool.GetWorkerCount() + 1)))
    {
        std::vector<Result<std::optional<PakWriter::Packed>>> results(batch.size());
        pool.ParallelFor(results.size(), 1, [&](std::size_t index, std::size_t /*end*/) {
            const std::string& path = batch[static_cast<std::ptrdiff_t>(index)];
            results[index] = std::ranges::binary_search(present, path)
                                 ? PackFile(content.GetFiles(), path, request)
                                 : PakWriter::Packed{{path, detail::PakEntry::Kind::Removed}};
        });
        for (auto& result : results)
            if (const std::optional<PakWriter::Packed> packed = LN_TRY(std::move(result)))
            {
                LN_TRY(writer.Add(*packed));
                ++entries;
            }
    }
    LN_TRY(writer.Finish());
    return entries;
}
}
