#include <lantern/core/FrameArena.h>
#include <lantern/core/detail/Poison.h>

#include <algorithm>
#include <memory>

namespace lantern
{
namespace
{
class ThreadArena
{
public:
    void* Allocate(std::size_t size, std::size_t alignment)
    {
        if (!next_ || !std::align(alignment, size, next_, spaceLeft_))
        {
            AddBlock(std::max({size + alignment, capacity_, FirstBlockSize}));
            std::align(alignment, size, next_, spaceLeft_);
        }
        void* memory = next_;
        next_ = static_cast<std::byte*>(next_) + size;
        spaceLeft_ -= size;
        detail::SetPoisoned(memory, size, false);
        return memory;
    }

    // Several blocks become one of their whole size, so the same frame again allocates nothing.
    void Reset()
    {
        if (blocks_.size() > 1)
        {
            const std::size_t whole = capacity_;
            FreeBlocks();
            AddBlock(whole);
        }
        else if (!blocks_.empty())
        {
            next_ = blocks_.front().get();
            spaceLeft_ = capacity_;
            detail::SetPoisoned(next_, spaceLeft_, true);
        }
    }

private:
    static constexpr std::size_t FirstBlockSize = std::size_t{64} << 10U;

    void AddBlock(std::size_t size)
    {
        next_ = blocks_.emplace_back(std::make_unique_for_overwrite<std::byte[]>(size)).get();
        spaceLeft_ = size;
        capacity_ += size;
        detail::SetPoisoned(next_, size, true);
    }

    void FreeBlocks()
    {
        blocks_.clear();
        capacity_ = 0;
    }

    std::vector<std::unique_ptr<std::byte[]>> blocks_;
    void* next_ = nullptr;
    std::size_t spaceLeft_ = 0;
    std::size_t capacity_ = 0;
};

thread_local ThreadArena threadArena;
}

void* AllocateForFrame(std::size_t size, std::size_t alignment)
{
    return threadArena.Allocate(size, alignment);
}

void detail::ResetFrameArena()
{
    threadArena.Reset();
}
}
