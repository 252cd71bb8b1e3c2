#include <lantern/core/detail/Memory.h>
#include <lantern/core/detail/Poison.h>
#include <lantern/object/detail/ObjectPool.h>

#include <algorithm>
#include <bit>

namespace lantern::detail
{
ObjectPool::ObjectPool(const ChunkHeader& header, bool isCollected)
    : header_(header), isCollected_(isCollected), stride_(header.type->GetDescription().size)
{
    header_.pool = this;
}

ObjectPool::~ObjectPool()
{
    for (void* chunk : chunks_)
        Free(chunk);
}

void ObjectPool::AddChunk()
{
    // An object too large for a chunk gets one of its own, and still begins near the header.
    constexpr std::size_t CacheLine = 64;
    static_assert(sizeof(ChunkHeader) <= CacheLine);
    const std::size_t start = std::max(CacheLine, GetClass().GetDescription().alignment);
    const std::size_t size = std::max(ChunkAlignment, start + stride_);
    auto* chunk = static_cast<std::byte*>(chunks_.emplace_back(detail::Allocate(size, ChunkAlignment)));
    new (chunk) ChunkHeader(header_);
    SetPoisoned(chunk + start, size - start, true);

    const std::size_t capacity = (size - start) / stride_;
    for (std::size_t first = 0; first < capacity; first += BlockSize)
    {
        const std::size_t places = std::min<std::size_t>(BlockSize, capacity - first);
        const std::size_t block = blocks_.size();
        blocks_.push_back({chunk + start + first * stride_, ~std::uint64_t{0} >> (BlockSize - places)});
        blocksWithRoom_.resize(block / 64 + 1);
        blocksWithRoom_.back() |= std::uint64_t{1} << (block % 64);
        firstWordWithRoom_ = std::min(firstWordWithRoom_, block / 64);
    }
}

std::uint32_t ObjectPool::Allocate()
{
    while (firstWordWithRoom_ < blocksWithRoom_.size() && blocksWithRoom_[firstWordWithRoom_] == 0)
        ++firstWordWithRoom_;
    if (firstWordWithRoom_ == blocksWithRoom_.size()) [[unlikely]]
        AddChunk();

    std::uint64_t& word = blocksWithRoom_[firstWordWithRoom_];
    const std::size_t blockIndex = firstWordWithRoom_ * 64 + std::countr_zero(word);
    Block& block = blocks_[blockIndex];
    const int place = std::countr_zero(block.free);
    block.used |= std::uint64_t{1} << place;
    block.free &= block.free - 1;
    if (block.free == 0)
        word &= word - 1;
    ++count_;
    SetPoisoned(block.first + place * stride_, stride_, false);
    return static_cast<std::uint32_t>(blockIndex * BlockSize + place);
}

void ObjectPool::Release(std::uint32_t index)
{
    const std::size_t blockIndex = index / BlockSize;
    const std::uint64_t bit = std::uint64_t{1} << (index % BlockSize);
    blocks_[blockIndex].free |= bit;
    blocks_[blockIndex].used &= ~bit;
    blocksWithRoom_[blockIndex / 64] |= std::uint64_t{1} << (blockIndex % 64);
    firstWordWithRoom_ = std::min(firstWordWithRoom_, blockIndex / 64);
    --count_;
    SetPoisoned(GetAddress(index), stride_, true);
}

void ObjectPool::ForEach(FunctionRef<void(Object&)> visit) const
{
    const std::size_t blockCount = blocks_.size();
    for (std::size_t block = 0; block < blockCount; ++block)
        ForEachInBlock(block, [&](Object& object) {
            if (object.GetLifetime().IsAlive())
                visit(object);
        });
}

void ObjectPool::ForEachInBlock(std::size_t block, FunctionRef<void(Object&)> visit) const
{
    for (std::uint64_t left = blocks_[block].used; left != 0; left &= (left - 1) & blocks_[block].used)
        visit(*reinterpret_cast<Object*>(blocks_[block].first + std::countr_zero(left) * stride_));
}
}
