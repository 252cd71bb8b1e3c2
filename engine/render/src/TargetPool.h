#pragma once

#include <lantern/rhi/detail/Device.h>

#include <string_view>
#include <vector>

namespace lantern
{
/// The textures that passes hand each other. Views of one size share them, and those that go unused are freed.
class TargetPool
{
public:
    /// The same name and size give the same texture, whose content lasts until the next view's pass.
    [[nodiscard]] Result<rhi::TextureId> Get(rhi::Device& device, const char* name, glm::uvec2 size,
                                             rhi::PixelFormat format, std::uint32_t samples = 1)
    {
        for (Entry& entry : entries_)
        {
            if (entry.size != size || entry.name != name)
                continue;
            entry.idleFrames = 0;
            return entry.texture;
        }
        // Or a view that changes its size would leave a set behind in every frame.
        std::erase_if(entries_, [&](const Entry& entry) { return entry.name == name && entry.idleFrames > 1; });
        return entries_.emplace_back(name, size, LN_TRY(device.CreateTexture({name, size, format, 1, samples, true})))
            .texture;
    }

    void EndFrame()
    {
        for (Entry& entry : entries_)
            ++entry.idleFrames;
        std::erase_if(entries_, [](const Entry& entry) { return entry.idleFrames > MaxIdleFrames; });
    }

    void Clear() { entries_.clear(); }

private:
    static constexpr int MaxIdleFrames = 60;

    struct Entry
    {
        std::string_view name;
        glm::uvec2 size;
        rhi::Texture texture;
        int idleFrames = 0;
    };

    std::vector<Entry> entries_;
};
}
