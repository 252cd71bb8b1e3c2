#pragma once

#include <lantern/core/Json.h>
#include <lantern/engine/Subsystems.h>

namespace lantern
{
class SaveQueue;

/// What a game keeps from one run to the next: every LN_PROPERTY of a subclass that is not Transient. A Handle in it
/// may refer to another SaveGame object, which is then stored in the same file. Make one with NewObject or SaveSlots.
LN_CLASS(Abstract)
class ENGINE_API SaveGame : public Object
{
    LN_BODY(SaveGame)
public:
    /// Raise it when the meaning of a property changes. A save from a higher version is refused and left untouched.
    [[nodiscard]] virtual int GetVersion() const { return 1; }
    /// After a save from a lower version has been read. `stored` has all its values, those of removed properties too.
    /// An error fails the load.
    [[nodiscard]] virtual Result<> Upgrade(int /*storedVersion*/, const Json& /*stored*/) { return {}; }
};

/// The player's saves, by name. A crash or a full disk at any point leaves the old save or the new one.
/// GetSaveSlots finds it. Game thread only.
LN_CLASS()
class ENGINE_API SaveSlots final : public EngineSubsystem
{
    LN_BODY(SaveSlots)
public:
    /// A slot's name has letters, digits, '-', '_' and inner spaces, in at most this many bytes.
    static constexpr std::size_t MaxNameLength = 64;

    SaveSlots();
    ~SaveSlots() override;

    /// The save is on the disk when this returns. Fails, changing nothing, on what could not be loaded again.
    [[nodiscard]] Result<> Save(const SaveGame& save, std::string_view slot);
    /// Takes the values now and writes them on a worker. `onDone` is called in a later FrameStart if `owner` still
    /// lives. Every other call here waits for the write, as does the engine's exit.
    template <LifetimeOwner Owner>
    void SaveInBackground(const SaveGame& save, std::string_view slot, const Owner& owner,
                          std::function<void(const Result<>&)> onDone)
    {
        Enqueue(save, slot, owner.GetLifetime(), std::move(onDone));
    }

    /// A new object, never null, which outlasts maps; keep it in a Handle that is an LN_PROPERTY. If the save is
    /// damaged, the one before it is loaded with a warning. Fails on an empty slot.
    template <std::derived_from<SaveGame> T>
    [[nodiscard]] Result<T*> Load(std::string_view slot)
    {
        return static_cast<T*>(LN_TRY(Load(slot, ClassOf<T>(), false)));
    }
    /// The same, but an empty slot gives a T with its defaults.
    template <std::derived_from<SaveGame> T>
    [[nodiscard]] Result<T*> LoadOrCreate(std::string_view slot)
    {
        return static_cast<T*>(LN_TRY(Load(slot, ClassOf<T>(), true)));
    }

    /// Either of those, for a kind of SaveGame that is chosen at run time.
    [[nodiscard]] Result<SaveGame*> Load(std::string_view slot, const Class& base, bool createsIfEmpty);
    [[nodiscard]] bool Exists(std::string_view slot);
    /// The slots that hold a save, by name.
    [[nodiscard]] std::vector<std::string> List();
    /// The previous save goes too. An empty slot is no error.
    [[nodiscard]] Result<> Delete(std::string_view slot);

private:
    void Deinitialize() override;
    [[nodiscard]] std::string GetFolder() const;
    [[nodiscard]] Result<std::string> GetPath(std::string_view slot) const;
    [[nodiscard]] Result<std::function<Result<>()>> PrepareWrite(const SaveGame& save, std::string_view slot) const;
    void Enqueue(const SaveGame& save, std::string_view slot, LifetimeId owner,
                 std::function<void(const Result<>&)> onDone);

    std::shared_ptr<SaveQueue> queue_;
};

/// The saves of the engine that an object belongs to.
[[nodiscard]] ENGINE_API SaveSlots& GetSaveSlots(const Object& context);
}
