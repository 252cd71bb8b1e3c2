#pragma once

#include <lantern/gameplay/InputContext.h>

#include <mutex>
#include <span>

namespace lantern::detail
{
/// Settles which keys feed which action and axis under the active contexts, and which actions are held.
class ActionMapper
{
public:
    struct Action
    {
        Name name;
        std::size_t index = 0;
        std::vector<Key> keys;
        std::vector<Key> heldBy;
    };
    struct Axis
    {
        Name name;
        std::vector<AxisBinding> bindings; ///< Without the keys that are hidden.
    };
    /// An action that began or ended.
    struct Change
    {
        const Action* action;
        bool isPress;
    };

    /// The first call settles the names; later ones bring the same contexts with other keys.
    void SetContexts(std::vector<InputContext> contexts);
    [[nodiscard]] std::span<const InputContext> GetContexts() const { return contexts_; }
    Result<> SetActive(Name context, bool isActive);
    /// One more context, above the others of its priority. Empty is none.
    void SetPawnContext(Name context);
    [[nodiscard]] bool IsActive(Name context) const;

    /// Brings the above into effect, which may end actions.
    void Settle(std::vector<Change>& changes);
    void MapKey(Key key, bool isDown, std::vector<Change>& changes);

    /// Null, and an error in the log the first time, for an unknown name. Any thread.
    [[nodiscard]] const Action* FindAction(Name name) const;
    [[nodiscard]] const Axis* FindAxis(Name name) const;

private:
    [[nodiscard]] std::vector<const InputContext*> ListActive() const;
    void RouteKeys();
    template <class Items>
    auto* FindOrComplain(const Items& items, Name name, std::string_view kind) const;

    std::vector<InputContext> contexts_;
    std::vector<Name> active_; ///< In the order of activation.
    Name pawnContext_;
    std::vector<Action> actions_;
    std::vector<Axis> axes_;
    bool isSettled_ = true;
    mutable std::mutex complaintsMutex_;
    mutable std::vector<Name> complainedOf_;
};
}
