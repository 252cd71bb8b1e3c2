#pragma once

#include <lantern/core/Files.h>

#include <condition_variable>
#include <map>
#include <memory>
#include <mutex>
#include <set>
#include <thread>

namespace lantern
{
class AssetManager;
}

namespace lantern::detail
{
/// Notices changes to the mounted content folders, has the cooker cook them, and reads the results.
class ASSETS_API ContentWatcher
{
public:
    /// In a folder of cooked files: a line for each file outside the content folder that one of its models names.
    static constexpr std::string_view OutsideFilesName = ".outside-files";

    /// `cooker` is the path of that program. `assets` must outlive it.
    ContentWatcher(AssetManager& assets, std::string cooker);
    /// Waits for a cook that is running.
    ~ContentWatcher();
    ContentWatcher(const ContentWatcher&) = delete;
    ContentWatcher& operator=(const ContentWatcher&) = delete;

    /// Makes the next load read the file again, for one that has changed in memory.
    static void Forget(AssetManager& assets, std::string_view path);

    /// Polls from now on, on a thread of its own.
    void Start();
    /// For whoever does not call Start. The first call learns how things are. A later one acts on a change once it
    /// has lasted from the call before, so that a file is not read half written.
    void Poll();
    /// Game thread. Puts what has been read in the place of the old assets, and lists the paths that have changed:
    /// theirs, those of assets that were not loaded, and those of files that need no cooking.
    [[nodiscard]] std::vector<std::string> ApplyChanges();

private:
    using Stamps = std::map<std::string, FileStamp>;
    struct Folder
    {
        std::string root;
        std::string content;
        std::string cooked;
        Stamps seen;
        Stamps handled;
        Stamps outputs;
        std::set<std::string> complaints; ///< The last cook's, which the next would repeat.
    };

    void HandleChange(Folder& folder);
    void RunCooker(Folder& folder) const;
    void Reload(const std::string& path);

    AssetManager& assets_;
    std::string cooker_;
    std::vector<Folder> folders_;
    bool hasPolled_ = false;
    double scanSeconds_ = 0;

    std::mutex mutex_;
    std::condition_variable stopRequested_;
    bool isStopping_ = false;
    std::map<std::string, std::shared_ptr<const void>> changes_;
    std::thread thread_;
};
}
