#include "src/SaveObjects.h"
#include "src/SaveQueue.h"
#include "src/replay/RunTape.h"

#include <lantern/core/Files.h>
#include <lantern/core/Log.h>
#include <lantern/core/MainThreadQueue.h>
#include <lantern/core/Text.h>
#include <lantern/object/ClassRegistry.h>

#include <algorithm>

namespace lantern
{
namespace
{
ClassVersions ListSaveVersions(const Object& context)
{
    ClassVersions versions;
    for (const Class* type : context.GetServices().Get<ClassRegistry>().GetClasses())
        if (type->IsChildOf(ClassOf<SaveGame>()) && !type->IsAbstract())
            versions[ToLower(type->GetName())] = static_cast<const SaveGame&>(type->GetDefaults()).GetVersion();
    return versions;
}

bool IsSlotLetter(unsigned char letter)
{
    const bool isAlphabetic = (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z') || letter >= 0x80;
    return isAlphabetic || (letter >= '0' && letter <= '9') || letter == '-' || letter == '_' || letter == ' ';
}
}

SaveSlots& GetSaveSlots(const Object& context)
{
    auto* slots = GetEngine(context).GetSubsystem<SaveSlots>();
    LN_VERIFY(slots, "Saves exist from the boot step Objects on; load this module in PreEngineInit or later");
    return *slots;
}

SaveSlots::SaveSlots() : queue_(std::make_shared<SaveQueue>()) {}

SaveSlots::~SaveSlots() = default;

void SaveSlots::Deinitialize()
{
    queue_->Wait();
}

std::string SaveSlots::GetFolder() const
{
    if (auto* tape = GetServices().Find<replay::RunTape>())
        tape->CarrySavedFolder("SaveGames");
    return JoinPath(GetEngine().GetSavedFolder(), "SaveGames");
}

Result<std::string> SaveSlots::GetPath(std::string_view slot) const
{
    detail::CheckNotInParallelTick("use a save slot");
    if (slot.empty() || slot.size() > MaxNameLength || Trim(slot) != slot || !std::ranges::all_of(slot, IsSlotLetter))
        return BadInput("'{:.80}' cannot name a save slot: use 1 to {} letters, digits, '-', '_' and inner spaces",
                        slot, MaxNameLength);
    return Format("{}/{}{}", GetFolder(), slot, SaveFile::Extension);
}

Result<std::function<Result<>()>> SaveSlots::PrepareWrite(const SaveGame& save, std::string_view slot) const
{
    const std::string path = LN_TRY(GetPath(slot));
    const SaveFile file(path);
    ClassVersions versions;
    Result<Json> data = WriteSaveObjects(save, versions);
    if (!data)
        return InContext(path, data.error());
    std::string bytes = LN_TRY(file.Encode(*std::move(data), versions));

    // A NaN or a value beyond its Max can be written but not read, and must not replace a good save.
    const Result<std::vector<SaveGame*>> copies = file.Decode(bytes).and_then(
        [&](Json decoded) { return ReadSaveObjects(*this, {path, std::move(decoded)}, save.GetClass()); });
    if (!copies)
        return BadInput("{}; nothing was saved", copies.error().message);
    for (SaveGame* copy : *copies)
        DestroyObject(*copy);

    versions.merge(ListSaveVersions(*this));
    return [file, bytes = std::move(bytes), versions = std::move(versions)] { return file.Write(bytes, versions); };
}

Result<> SaveSlots::Save(const SaveGame& save, std::string_view slot)
{
    const std::function<Result<>()> write = LN_TRY(PrepareWrite(save, slot));
    queue_->Wait();
    return write();
}

void SaveSlots::Enqueue(const SaveGame& save, std::string_view slot, LifetimeId owner,
                        std::function<void(const Result<>&)> onDone)
{
    auto& mainThread = GetServices().Get<MainThreadQueue>();
    auto work = [&mainThread, owner, write = PrepareWrite(save, slot), onDone = std::move(onDone)]() mutable {
        Result<> written = write.and_then([](const auto& run) { return run(); });
        // The owner may be gone, or the game over, before anyone hears of it.
        if (!written)
            LogWarning("{}", written.error().message);
        if (onDone)
            mainThread.Post(owner, std::bind_front(std::exchange(onDone, nullptr), std::move(written)));
    };
    queue_->Add(GetServices().Get<TaskPool>(), std::move(work));
}

Result<SaveGame*> SaveSlots::Load(std::string_view slot, const Class& base, bool createsIfEmpty)
{
    const std::string path = LN_TRY(GetPath(slot));
    if (Exists(slot))
        return LN_TRY(ReadSaveObjects(*this, LN_TRY(SaveFile(path).Read(ListSaveVersions(*this))), base)).front();
    if (!createsIfEmpty)
        return BadInput("{}: the slot '{}' holds no save", path, slot);
    return &NewObject<SaveGame>(*this, base);
}

bool SaveSlots::Exists(std::string_view slot)
{
    const Result<std::string> path = GetPath(slot);
    queue_->Wait();
    return path && SaveFile(*path).Exists();
}

std::vector<std::string> SaveSlots::List()
{
    queue_->Wait();
    std::vector<std::string> slots = SaveFile::List(GetFolder());
    std::erase_if(slots, [this](const std::string& slot) { return !GetPath(slot); });
    return slots;
}

Result<> SaveSlots::Delete(std::string_view slot)
{
    const SaveFile file(LN_TRY(GetPath(slot)));
    queue_->Wait();
    return file.Delete();
}
}
