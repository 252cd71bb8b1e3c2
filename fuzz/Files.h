#pragma once

#include "Targets.h"

#include <lantern/core/FileSystem.h>
#include <lantern/core/Files.h>

#include <algorithm>
#include <cstdio>
#include <map>
#include <ranges>

namespace lantern::fuzz
{
/// Content that needs no disk.
struct MemoryFiles final : FileSource
{
    using Texts = std::map<std::string, std::string, std::less<>>;

    static void Mount(FileSystem& files, Texts texts)
    {
        files.Mount("/Game", std::make_shared<MemoryFiles>(std::move(texts)));
    }

    explicit MemoryFiles(Texts all) : texts(std::move(all)) {}
    [[nodiscard]] bool Contains(std::string_view path) const override { return texts.contains(path); }
    [[nodiscard]] Result<std::string> Read(std::string_view path, std::size_t) const override
    {
        return texts.find(path)->second;
    }
    [[nodiscard]] std::vector<std::string> ListFilesBelow(std::string_view folder) const override
    {
        std::vector<std::string> paths;
        for (const std::string& path : texts | std::views::keys)
            if (path.starts_with(folder))
                paths.push_back(path.substr(folder.empty() ? 0 : folder.size() + 1));
        return paths;
    }
    [[nodiscard]] std::string Describe(std::string_view path) const override { return std::string(path); }

    Texts texts;
};

inline const TemporaryFolder& GetFuzzFolder()
{
    static const TemporaryFolder Folder;
    return Folder;
}

/// For a reader that takes a path. Unlike WriteFile it does not wait for the disk. Gives the whole path.
inline std::string PutFile(std::string_view name, std::string_view bytes)
{
    const std::string path = GetFuzzFolder() / name;
    Must(CreateFolders(GetParentPath(path)));
    std::FILE* file = std::fopen(path.c_str(), "wb");
    LN_VERIFY(file && (bytes.empty() || std::fwrite(bytes.data(), bytes.size(), 1, file) == 1) &&
                  std::fclose(file) == 0,
              "{} was not written", path);
    return path;
}

/// A wrong file is bad input, and its message names it.
template <class T>
bool IsAccepted(const Result<T>& result, std::string_view file)
{
    LN_VERIFY(result || (result.error().kind == ErrorKind::BadInput && result.error().message.contains(file)),
              "a refusal does not blame {}: {}", file, result.error().message);
    return result.has_value();
}

/// The same, and a seed must be right: mutations of a wrong one would all stop at its mistake.
template <class T>
bool IsAccepted(const Result<T>& result, std::string_view file, std::string_view input, const Target& target)
{
    LN_VERIFY(result || !std::ranges::contains(target.makeSeeds(), input), "a seed is refused: {}",
              result.error().message);
    return IsAccepted(result, file);
}
}
