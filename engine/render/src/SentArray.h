#pragma once

#include "src/GrowingBuffer.h"

#include <algorithm>
#include <cstring>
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

    /// Gives its address, or 0 while it is empty. It is ready after a barrier on Access::Copy.
    [[nodiscard]] Result<rhi::Address> Send(rhi::Device& device)
    {
        if (items_.empty())
            return 0;
        LN_TRY(buffer_.Reserve(device, items_.size() * sizeof(T), true));
        std::ranges::sort(changed_);
        for (auto run = changed_.begin(); run != changed_.end();)
        {
            auto [first, end] = *run;
            for (; run != changed_.end() && run->first <= end; ++run)
                end = std::max(end, run->second);
            const std::size_t size = (end - first) * sizeof(T);
            const rhi::Upload upload = LN_TRY(device.AllocateUpload(size));
            std::memcpy(upload.memory, &items_[first], size);
            device.GetCommands().CopyBuffer(upload.view, {buffer_, first * sizeof(T)}, size);
        }
        changed_.clear();
        return device.GetAddress(buffer_);
    }

private:
    std::vector<T> items_;
    std::vector<std::pair<std::size_t, std::size_t>> changed_;
    GrowingBuffer buffer_;
};
}
