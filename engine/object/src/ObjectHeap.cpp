#include <lantern/core/Check.h>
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
}

Object::Object() : lifetime_(birth.lifetime), poolIndex_(birth.poolIndex)
{
    LN_VERIFY(std::exchange(birth.address, nullptr) == this,
              "An Object was made on the stack, with new or as a member; use SpawnActor, AddComponent or NewObject");
}

ObjectHeap::ObjectHeap(const Services& services) : services_(services) {}

ObjectHeap::~ObjectHeap()
{
    Clear();
}

detail::ObjectPool& ObjectHeap::AddPool(const Class& type)
{
    LN_VERIFY(type.index_ != 0,
              "{} was used before its module {} had loaded. Depend on that module, or wait for StartupModule",
              type.GetName(), type.GetModuleName());
    LN_VERIFY(!type.IsAbstract(), "{} is abstract; make one of its subclasses", type.GetName());
    poolsByClass_.resize(std::max<std::size_t>(poolsByClass_.size(), type.index_ + 1));
    pools_.push_back(std::make_unique<detail::ObjectPool>(detail::ChunkHeader{&type, nullptr, this, &services_}));
    return *(poolsByClass_[type.index_] = pools_.back().get());
}

Object& ObjectHeap::Create(const Class& type)
{
    detail::CheckNotInParallelTick("create an object");
    const bool hasPool = type.index_ < poolsByClass_.size() && poolsByClass_[type.index_];
    detail::ObjectPool& pool = hasPool ? *poolsByClass_[type.index_] : AddPool(type);
    const std::uint32_t index = pool.Allocate();
    void* memory = pool.GetAddress(index);
    birth = {memory, lifetimes_.Begin(memory), index};
    return *type.GetDescription().construct(memory);
}

void ObjectHeap::Destroy(Object& object)
{
    if (!object.lifetime_.IsAlive())
        return;
    lifetimes_.End(object.lifetime_);
    destroyed_.push_back(&object);
}

void ObjectHeap::FreeDestroyed()
{
    // NOLINTNEXTLINE(modernize-loop-convert): a destructor may destroy more
    for (std::size_t next = 0; next < destroyed_.size(); ++next)
    {
        Object& object = *destroyed_[next];
        detail::ObjectPool& pool = detail::ObjectPool::Of(object);
        const std::uint32_t index = object.poolIndex_;
        object.~Object();
        pool.Release(index);
    }
    destroyed_.clear();
}

void ObjectHeap::Clear()
{
    while (CountObjects() > 0)
    {
        // Newer classes first, since what was made later may lean on what was made earlier.
        for (std::size_t pool = pools_.size(); pool > 0; --pool)
            pools_[pool - 1]->ForEach([this](Object& object) { Destroy(object); });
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
    Object& object = context.GetHeap().Create(type);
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
    if (auto* events = object.GetServices().Find<ObjectEvents>(); events && object.GetLifetime().IsAlive())
        events->onObjectDestroyed.Broadcast(object);
    object.GetHeap().Destroy(object);
}
}
