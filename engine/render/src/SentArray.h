#pragma once

#include "src/GrowingBuffer.h"
#include "src/Staging.h"

#include <algorithm>
#include <vector>

namespace lantern
{
/// An array with a copy on the GPU, which is sent only the runs that changed.
template <class T>
class SentArray
{
public:
    explicit SentArray(const char* name) : buffer_(name) {}

    /// Grows to hold them.
    [[nodiscard]] std::span<T> Change(std::size_t first, std::size_t count)
    {
        items_.resize(std::max(items_.size(), first + count));
        changed_.emplace_back(first, first + count);
        return std::span(items_).subspan(first, count);
    }

    [[nodiscard]] const GrowingBuffer& GetBuffer() const { return buffer_; }

    [[nodiscard]] Result<> Send(rhi::Device& device)
    {
        if (changed_.empty())
            return {};
        LN_TRY(buffer_.Reserve(device, items_.size() * sizeof(T), true));
        rhi::CommandList commands = device.GetCommands();
        commands.BeginPass({.name = "Upload", .work = rhi::Access::Copy, .writes = {buffer_}});
        std::ranges::sort(changed_);
        for (auto run = changed_.begin(); run != changed_.end();)
        {
            auto [first, end] = *run;
            for (; run != changed_.end() && run->first <= end; ++run)
                end = std::max(end, run->second);
            const std::span items = std::span(items_).subspan(first, end - first);
            commands.CopyBuffer(LN_TRY(Stage(device, items)).view, {buffer_, first * sizeof(T)}, items.size_bytes());
        }
        commands.EndPass();
        changed_.clear();
        return {};
    }

private:
    std::vector<T> items_;
    std::vector<std::pair<std::size_t, std::size_t>> changed_;
    GrowingBuffer buffer_;
};
}
