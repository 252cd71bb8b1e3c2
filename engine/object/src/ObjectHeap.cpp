#include <lantern/core/Check.h>
#include <lantern/object/GarbageCollector.h>
#include <lantern/object/ObjectEvents.h>
#include <lantern/object/ObjectHeap.h>
#include <lantern/object/detail/ObjectPool.h>
#include <lantern/object/detail/ParallelAccess.h>

namespace lantern
{
namespace
{
// Hands an object its identity before its first constructor, which may already make handles to it.
struct Birth
{
    const void* address = nullptr;
    LifetimeId lifetime;
    std::uint32_t poolIndex = 0;
};
[[gnu::tls_model("initial-exec")]] thread_local constinit Birth birth;

std::size_t GetPoolPlace(std::uint32_t classIndex, bool isCollected)
{
    return std::size_t{classIndex} * 2 + (isCollected ? 1 : 0);
}

// The objects whose end this thread is announcing. A listener may destroy one of them again.
class Announcement
{
public:
    explicit Announcement(const Object& object) : object_(object), outer_(std::exchange(innermost, this)) {}
    ~Announcement() { innermost = outer_; }
    Announcement(const Announcement&) = delete;
    Announcement& operator=(const Announcement&) = delete;

    static bool IsAbout(const Object& object)
    {
        const Announcement* each = innermost;
        while (each && &each->object_ != &object)
            each = each->outer_;
        return each != nullptr;
    }

private:
    static inline thread_local constinit const Announcement* innermost = nullptr;
    const Object& object_;
    const Announcement* outer_;
};

void AnnounceEnd(Object& object)
{
    const Announcement announcement(object);
    if (auto* events = object.GetServices().Find<ObjectEvents>())
        events->onObjectDestroyed.Broadcast(object);
}
}

Object::Object() : lifetime_(birth.lifetime), poolIndex_(birth.poolIndex)
{
    LN_VERIFY(std::exchange(birth.address, nullptr) == this,
              "An Object was made on the stack, with new or as a member; use SpawnActor, AddComponent or NewObject");
}

ObjectHeap::ObjectHeap(const Services& services) : services_(services), collector_(services.Find<GarbageCollector>()) {}

ObjectHeap::~ObjectHeap()
{
    Clear();
    if (collector_)
        for (const auto& pool : pools_)
            collector_->RemovePool(*pool);
}

detail::ObjectPool& ObjectHeap::AddPool(const Class& type, bool isCollected)
{
    LN_VERIFY(type.index_ != 0,
              "{} was used before its module {} had loaded. Depend on that module, or wait for StartupModule",
              type.GetName(), type.GetModuleName());
    LN_VERIFY(!type.IsAbstract(), "{} is abstract; make one of its subclasses", type.GetName());
    const std::size_t place = GetPoolPlace(type.index_, isCollected);
    poolsByClass_.resize(std::max(poolsByClass_.size(), place + 1));
    pools_.push_back(
        std::make_unique<detail::ObjectPool>(detail::ChunkHeader{&type, nullptr, this, &services_}, isCollected));
    if (collector_)
        collector_->AddPool(*pools_.back());
    return *(poolsByClass_[place] = pools_.back().get());
}

[[gnu::always_inline]] inline Object& ObjectHeap::Create(const Class& type, bool isCollected)
{
    detail::CheckNotInParallelTick("create an object");
    const std::size_t place = GetPoolPlace(type.index_, isCollected);
    const bool hasPool = place < poolsByClass_.size() && poolsByClass_[place];
    detail::ObjectPool& pool = hasPool ? *poolsByClass_[place] : AddPool(type, isCollected);
    const std::uint32_t index = pool.Allocate();
    void* memory = pool.GetAddress(index);
    birth = {memory, lifetimes_.Begin(memory), index};
    if (isCollected && collector_)
        collector_->AddObject(birth.lifetime);
    Object& object = *type.GetDescription().construct(memory);
    if (const detail::ClassRecipe* recipe = type.GetDescription().recipe) [[unlikely]]
        recipe->Apply(object);
    return object;
}

Object& ObjectHeap::Create(const Class& type)
{
    return Create(type, false);
}

void ObjectHeap::Destroy(Object& object)
{
    if (!object.lifetime_.IsAlive())
        return;
    lifetimes_.End(object.lifetime_);
    destroyed_.push_back(&object);
}

void ObjectHeap::Free(Object& object)
{
    detail::ObjectPool& pool = detail::ObjectPool::Of(object);
    const std::uint32_t index = object.poolIndex_;
    object.~Object();
    pool.Release(index);
}

void ObjectHeap::FreeDestroyed()
{
    // NOLINTNEXTLINE(modernize-loop-convert): a destructor may destroy more
    for (std::size_t next = 0; next < destroyed_.size(); ++next)
        Free(*destroyed_[next]);
    destroyed_.clear();
}

void ObjectHeap::FreeGarbage(Object& object)
{
    AnnounceEnd(object);
    lifetimes_.End(object.lifetime_);
    Free(object);
}

void ObjectHeap::Clear()
{
    // Garbage that waits for the collector already reads as dead, and so is known by its generation alone.
    const auto end = [this](Object& object) {
        if (detail::GetLifetimeSlot(object.lifetime_.index).generation != object.lifetime_.generation)
            return;
        lifetimes_.End(object.lifetime_);
        destroyed_.push_back(&object);
    };
    while (CountObjects() > 0)
    {
        // Newer classes first, since what was made later may lean on what was made earlier.
        for (std::size_t pool = pools_.size(); pool > 0; --pool)
            for (std::size_t block = 0; block < pools_[pool - 1]->GetBlocks().size(); ++block)
                pools_[pool - 1]->ForEachInBlock(block, end);
        FreeDestroyed();
    }
}

void ObjectHeap::ForEach(const Class& base, FunctionRef<void(Object&)> visit) const
{
    const std::size_t poolCount = pools_.size();
    for (std::size_t pool = 0; pool < poolCount; ++pool)
        if (pools_[pool]->GetClass().IsChildOf(base))
            pools_[pool]->ForEach(visit);
}

std::size_t ObjectHeap::CountObjects() const
{
    std::size_t count = 0;
    for (const auto& pool : pools_)
        count += pool->GetCount();
    return count;
}

Object& detail::NewObject(const Object& context, const Class& type, const Class& base)
{
    LN_VERIFY(type.IsChildOf(base), "{} is not a kind of {}", type.GetName(), base.GetName());
    Object& object = context.GetHeap().Create(type, true);
    LN_VERIFY(!object.HasOwnLifecycle(), "NewObject cannot make a {}; use SpawnActor or AddComponent", type.GetName());
    if (auto* events = object.GetServices().Find<ObjectEvents>())
        events->onObjectCreated.Broadcast(object);
    return object;
}

void DestroyObject(Object& object)
{
    detail::CheckNotInParallelTick("destroy an object");
    LN_VERIFY(!object.HasOwnLifecycle(), "DestroyObject cannot end a {}; call its own Destroy",
              object.GetClass().GetName());
    if (Announcement::IsAbout(object))
        return;
    if (detail::ObjectPool::Of(object).IsCollected() && object.GetLifetime().IsAlive())
        AnnounceEnd(object);
    object.GetHeap().Destroy(object);
}
}
