#pragma once

#include <lantern/object/Object.h>

#include <memory>
#include <vector>

namespace lantern::detail
{
/// The objects of one exact class in one heap. They never move, and the lowest free place is used first, so a pool
/// stays dense. An object's index is 64 times its block plus its place there, which suits bit masks.
class OBJECT_API ObjectPool
{
public:
    static constexpr std::uint32_t BlockSize = 64;

    struct Block
    {
        std::byte* first = nullptr;
        std::uint64_t free = 0;
        std::uint64_t used = 0;
    };

    ObjectPool(const ChunkHeader& header, bool isCollected);
    ~ObjectPool();
    ObjectPool(const ObjectPool&) = delete;
    ObjectPool& operator=(const ObjectPool&) = delete;

    [[nodiscard]] static ObjectPool& Of(const Object& object) { return *object.GetChunk().pool; }
    [[nodiscard]] static std::uint32_t IndexOf(const Object& object) { return object.poolIndex_; }

    [[nodiscard]] const Class& GetClass() const { return *header_.type; }
    /// What NewObject makes has pools of its own, so that the collector finds it, and the roots, without looking.
    [[nodiscard]] bool IsCollected() const { return isCollected_; }
    [[nodiscard]] std::size_t GetStride() const { return stride_; }
    [[nodiscard]] std::size_t GetCount() const { return count_; }
    [[nodiscard]] const std::vector<Block>& GetBlocks() const { return blocks_; }
    [[nodiscard]] void* GetAddress(std::uint32_t index) const
    {
        return blocks_[index / BlockSize].first + index % BlockSize * stride_;
    }

    [[nodiscard]] std::uint32_t Allocate();
    void Release(std::uint32_t index);

    /// Visits the objects that have not been destroyed. `visit` may create and destroy objects.
    void ForEach(FunctionRef<void(Object&)> visit) const;
    /// Includes those that only wait to be freed.
    void ForEachInBlock(std::size_t block, FunctionRef<void(Object&)> visit) const;

    /// Where the heap's owner keeps its own data about this class.
    void* ownerData = nullptr;
    /// Where a class keeps rarely used data about these objects, by their index.
    std::shared_ptr<void> sideTable;

private:
    void AddChunk();

    ChunkHeader header_;
    bool isCollected_;
    std::size_t stride_;
    std::size_t count_ = 0;
    std::vector<Block> blocks_;
    std::vector<std::uint64_t> blocksWithRoom_;
    std::size_t firstWordWithRoom_ = 0;
    std::vector<void*> chunks_;
};
}
