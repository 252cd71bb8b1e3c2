#pragma once

#include <lantern/world/Streaming.h>
#include <lantern/world/detail/MapFiles.h>

#include <algorithm>

namespace lantern::net
{
/// Streams in and out what the server does.
class FollowedLevels
{
public:
    explicit FollowedLevels(World& world) : world_(world) {}

    [[nodiscard]] Result<> Load(std::uint32_t serial, std::string_view path)
    {
        if (levels_.size() == detail::MaxLevels)
            return BadInput("the server streams more than {} levels", detail::MaxLevels);
        levels_.push_back({serial, std::string(path)});
        return {};
    }

    void Unload(std::uint32_t serial)
    {
        const auto found = std::ranges::find(levels_, serial, &Entry::serial);
        if (found == levels_.end())
            return;
        if (found->stage != Stage::Waiting)
        {
            world_.GetStreaming().UnloadLevel(found->path);
            hasUnloaded_ = true;
        }
        levels_.erase(found);
    }

    void Clear() { levels_.clear(); }

    /// Fails if one of them could not be loaded.
    [[nodiscard]] Result<> Update(FunctionRef<void(std::uint32_t serial)> onReady)
    {
        // An unload is given a frame to happen, or a level that is asked for again would keep the last time's state.
        const bool mayLoad = !std::exchange(hasUnloaded_, false);
        for (Entry& entry : levels_)
        {
            Streaming& streaming = world_.GetStreaming();
            if (entry.stage == Stage::Waiting && mayLoad)
            {
                streaming.LoadLevel(entry.path);
                entry.stage = Stage::Loading;
            }
            if (entry.stage != Stage::Loading || streaming.IsLoading(entry.path))
                continue;
            if (!world_.FindLevel(entry.path))
                return Failure("the server's level {:?} cannot be loaded here", entry.path);
            entry.stage = Stage::Ready;
            onReady(entry.serial);
        }
        return {};
    }

private:
    enum class Stage
    {
        Waiting,
        Loading,
        Ready,
    };
    struct Entry
    {
        std::uint32_t serial;
        std::string path;
        Stage stage = Stage::Waiting;
    };

    World& world_;
    std::vector<Entry> levels_;
    bool hasUnloaded_ = false;
};
}
