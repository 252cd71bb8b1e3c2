#include "src/ChangeLog.h"

#include "src/ParallelBatch.h"

#include <lantern/world/detail/NetDriver.h>

namespace lantern
{
namespace
{
detail::ChangeTag& GetTag(Object& object, std::size_t index)
{
    const std::size_t offset = object.GetClass().GetReplicatedProperties()[index]->replication.tagOffset;
    return *reinterpret_cast<detail::ChangeTag*>(reinterpret_cast<std::byte*>(&object) + offset);
}

bool IsInPlay(const Object& object)
{
    const auto* component = Cast<ActorComponent>(&object);
    return component ? component->HasBegunPlay() && component->GetOwner().HasBegunPlay()
                     : static_cast<const Actor&>(object).HasBegunPlay();
}
}

void detail::MarkChanged(ChangeTag& tag)
{
    auto& object = *reinterpret_cast<Object*>(reinterpret_cast<std::byte*>(&tag) - tag.offset);
    CheckMayWrite(&object);
    tag.isMarked = 1;
    auto& log = object.GetServices().Get<ChangeLog>();
    if (currentBatch)
        currentBatch->deferred.emplace_back([&log, &object, &tag] { log.Add(object, tag.index); });
    else
        log.Add(object, tag.index);
}

bool detail::RouteCall(Object& object, const Function& function, const void* const* arguments)
{
    CheckNotInParallelTick("call a remote function");
    auto* driver = object.GetServices().Find<NetDriver>();
    return !driver || driver->RouteCall(object, function, arguments);
}

void ChangeLog::Bind(Object& object)
{
    const auto properties = object.GetClass().GetReplicatedProperties();
    for (std::uint32_t index = 0; index < properties.size(); ++index)
        GetTag(object, index) = {static_cast<std::uint32_t>(properties[index]->replication.tagOffset), 0, index};
}

void ChangeLog::Report(Object& object, std::size_t index, bool isStart)
{
    detail::ChangeTag& tag = GetTag(object, index);
    bool hasChanged = tag.isMarked;
    tag.isMarked = 0;
    if (auto* driver = hasChanged ? object.GetServices().Find<detail::NetDriver>() : nullptr)
        hasChanged = driver->OnPropertyChanged(object, index);
    if (hasChanged || isStart)
        RunHandler(object, index);
}

void ChangeLog::RunHandler(Object& object, std::size_t index)
{
    const auto onChange = object.GetClass().GetReplicatedProperties()[index]->replication.onChange;
    if (!onChange || !IsInPlay(object))
        return;
    object.GetServices().Get<ChangeLog>().targets_.Watch(object, index);
    onChange(object);
}

void ChangeLog::Start(Object& object)
{
    for (std::size_t index = 0; index < object.GetClass().GetReplicatedProperties().size(); ++index)
        Report(object, index, true);
}

void ChangeLog::Flush(Object& object)
{
    for (std::size_t index = 0; index < object.GetClass().GetReplicatedProperties().size(); ++index)
        Report(object, index, false);
}

void ChangeLog::Flush()
{
    // Handlers that keep writing each other's properties go on in the next stage.
    constexpr int MaxRounds = 8;
    for (int round = 0; round < MaxRounds && (!written_.empty() || targets_.HasLosses()) && reporting_.empty(); ++round)
    {
        reporting_.swap(written_);
        for (const auto& [object, index] : reporting_)
            if (object)
                Report(*object, index, false);
        reporting_.clear();
        targets_.ReportLosses(&RunHandler);
    }
}
}
