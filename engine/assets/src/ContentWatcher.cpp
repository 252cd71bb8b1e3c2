#include "src/AssetKinds.h"

#include <lantern/assets/AssetManager.h>
#include <lantern/assets/detail/ContentWatcher.h>
#include <lantern/core/FileSystem.h>
#include <lantern/core/Log.h>
#include <lantern/core/Text.h>
#include <lantern/core/detail/Os.h>

#include <algorithm>

namespace lantern::detail
{
namespace
{
using FileStamps = std::map<std::string, FileStamp>;

constexpr std::string_view UncookedExtensions[] = {".lanim", ".lmaterial", ".html", ".css"};

/// By their paths below it.
FileStamps StampFilesBelow(const std::string& folder)
{
    FileStamps stamps;
    for (const std::string& file : ListFilesBelow(folder))
        stamps.emplace(file, GetFileStamp(JoinPath(folder, file)).value_or({}));
    return stamps;
}

FileStamps StampSources(const std::string& content, const std::string& cooked)
{
    FileStamps stamps = StampFilesBelow(content);
    std::erase_if(stamps,
                  [](const auto& each) { return each.first.ends_with(".lmap") || each.first.ends_with(".lclass"); });
    const std::string outside =
        ReadFile(JoinPath(cooked, ContentWatcher::OutsideFilesName), MaxSettingsFileSize).value_or("");
    for (const std::string_view path : Split(outside, '\n'))
        if (!path.empty())
            stamps.emplace(path, GetFileStamp(std::string(path)).value_or({}));
    return stamps;
}

/// Those that are new or different, and not those that have gone.
std::vector<std::string> ListChangedFiles(const FileStamps& before, const FileStamps& now)
{
    std::vector<std::string> changed;
    for (const auto& [file, stamp] : now)
        if (const auto old = before.find(file); old == before.end() || old->second != stamp)
            changed.push_back(file);
    return changed;
}
}

ContentWatcher::ContentWatcher(AssetManager& assets, std::string cooker) : assets_(assets), cooker_(std::move(cooker))
{
    const FileSystem& files = assets.files_;
    for (const std::string& root : files.ListRoots())
        if (root != "/Engine" && root != "/Intermediates")
            folders_.push_back({root, GetParentPath(files.Describe(root + "/File")),
                                files.Describe(Format("{}{}", CookedContentRoot, root))});
}

ContentWatcher::~ContentWatcher()
{
    {
        const std::scoped_lock lock(mutex_);
        isStopping_ = true;
    }
    stopRequested_.notify_one();
    if (thread_.joinable())
        thread_.join();
}

void ContentWatcher::Forget(AssetManager& assets, std::string_view path)
{
    assets.Replace(path, nullptr);
}

void ContentWatcher::Start()
{
    thread_ = std::thread([this] {
        os::SetUpThread("ContentWatcher");
        for (bool isOver = false; !isOver;)
        {
            Poll();
            // However large the project, looking takes at most a hundredth of a core.
            const std::chrono::duration<double> pause(std::max(0.25, 100 * scanSeconds_));
            std::unique_lock lock(mutex_);
            isOver = stopRequested_.wait_for(lock, pause, [this] { return isStopping_; });
        }
    });
}

void ContentWatcher::Poll()
{
    const bool isFirst = !std::exchange(hasPolled_, true);
    scanSeconds_ = 0;
    for (Folder& folder : folders_)
    {
        const double start = os::NowSeconds();
        const Stamps before = std::exchange(folder.seen, StampSources(folder.content, folder.cooked));
        scanSeconds_ += os::NowSeconds() - start;
        if (isFirst)
        {
            folder.handled = folder.seen;
            folder.outputs = StampFilesBelow(folder.cooked);
        }
        else if (folder.seen == before && folder.seen != folder.handled)
            HandleChange(folder);
    }
}

void ContentWatcher::HandleChange(Folder& folder)
{
    bool needsCook = false;
    for (const std::string& file : ListChangedFiles(std::exchange(folder.handled, folder.seen), folder.seen))
    {
        const bool isReadAsItIs = std::ranges::contains(UncookedExtensions, ToLower(GetExtension(file)));
        needsCook |= !isReadAsItIs;
        if (const std::scoped_lock lock(mutex_); isReadAsItIs)
            changes_.emplace(JoinPath(folder.root, file), nullptr);
    }
    if (!needsCook)
        return;
    RunCooker(folder);
    const Stamps before = std::exchange(folder.outputs, StampFilesBelow(folder.cooked));
    for (const std::string& file : ListChangedFiles(before, folder.outputs))
        if (const std::optional<std::string_view> source = RemoveCookedExtension(file);
            source && FindAssetKind(*source))
            Reload(JoinPath(folder.root, *source));
}

void ContentWatcher::RunCooker(Folder& folder) const
{
    constexpr auto Capture = os::ProcessOptions::Stream::Capture;
    const Result<os::ProcessResult> child = os::RunProcess(
        {.arguments = {cooker_, "cook", folder.content, folder.cooked}, .output = Capture, .errors = Capture});
    const std::string said =
        child ? child->errors
              : Format("warning: changed content is not cooked until `lantern build` has built the cooker: {}",
                       child.error().message);
    const std::set<std::string> known = std::exchange(folder.complaints, {});
    constexpr std::string_view ErrorMark = "error: ";
    constexpr std::string_view WarningMark = "warning: ";
    for (const std::string_view line : Split(said, '\n'))
    {
        if (!folder.complaints.emplace(line).second || known.contains(std::string(line)))
            continue;
        if (line.starts_with(ErrorMark))
            LogError("{}", line.substr(ErrorMark.size()));
        else if (line.starts_with(WarningMark))
            LogWarning("{}", line.substr(WarningMark.size()));
    }
}

void ContentWatcher::Reload(const std::string& path)
{
    Result<std::shared_ptr<const void>> asset =
        assets_.IsLoaded(path) ? assets_.Read(path, *FindAssetKind(path)) : nullptr;
    if (!asset)
        return LogError("{}", asset.error().message);
    const std::scoped_lock lock(mutex_);
    changes_[path] = *std::move(asset);
}

std::vector<std::string> ContentWatcher::ApplyChanges()
{
    std::vector<std::string> paths;
    const std::scoped_lock lock(mutex_);
    for (auto& [path, asset] : std::exchange(changes_, {}))
    {
        assets_.Replace(path, std::move(asset));
        paths.push_back(path);
    }
    return paths;
}
}
