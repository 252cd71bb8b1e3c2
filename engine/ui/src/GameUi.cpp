#include "src/page/Page.h"

#include <lantern/assets/AssetManager.h>
#include <lantern/core/FileSystem.h>
#include <lantern/object/ObjectHeap.h>
#include <lantern/ui/GameUi.h>

#include <algorithm>
#include <ranges>

namespace lantern
{
struct GameUi::State
{
    struct Entry
    {
        Handle<Widget> widget;
        std::shared_ptr<ui::Page> page;

        [[nodiscard]] bool IsShown() const { return widget && widget->isVisible; }
    };

    /// A copy, since a widget's code may open and close others.
    [[nodiscard]] std::vector<Entry> ListFromFront() const { return {entries.rbegin(), entries.rend()}; }

    void Update(const Entry& entry, float dt) const
    {
        if (entry.widget && !entry.widget->owner_)
            entry.widget->Close();
        if (entry.widget)
            entry.widget->Update(dt);
        if (entry.widget && entry.widget->owner_)
            entry.page->Update(resources.host.FindPlace(*entry.widget->owner_.Get()), dt);
    }

    void Tidy()
    {
        std::erase_if(entries, [](const Entry& entry) { return !entry.widget; });
        const auto getLayer = [](const Entry& entry) { return entry.widget->layer; };
        if (!std::ranges::is_sorted(entries, {}, getLayer))
            std::ranges::stable_sort(entries, {}, getLayer);
    }

    /// What was made up from a stick or a held button is for controls only.
    bool Dispatch(const InputEvent& event, bool isMadeUp) const
    {
        bool isTaken = false;
        for (const Entry& entry : ListFromFront())
        {
            if (!entry.widget || !entry.page->Hears(event))
                continue;
            if (isTaken && !event.IsRelease())
            {
                entry.page->LosePointer();
                continue;
            }
            const bool wasMenu = entry.IsShown() && entry.widget->isMenu;
            const bool isOwn = !isMadeUp && entry.widget->OnInput(event) && !event.IsRelease();
            isTaken =
                isOwn || (entry.IsShown() && entry.page->HandleInput(event, keys.GetModifiers())) || wasMenu || isTaken;
        }
        return isTaken;
    }

    ObjectHeap& heap;
    ui::Resources resources;
    std::vector<Entry> entries; ///< From back to front.
    ui::KeyState keys;
    bool skipsText = false;
};

GameUi::GameUi(const Services& services, ObjectHeap& heap, FontManager& fonts, UiHost& host)
    : state_(new State{heap, {services.Get<FileSystem>(), services.Get<AssetManager>(), fonts, host, onFeedback}})
{
}

GameUi::~GameUi()
{
    CloseAll();
}

Result<Widget*> GameUi::Open(const Class& type, const Object& owner, std::string_view document)
{
    if (type.IsAbstract() || !type.IsChildOf(ClassOf<Widget>()))
        return Failure("{} is abstract, or is not a kind of Widget", type.GetName());
    auto& widget = static_cast<Widget&>(state_->heap.Create(type));
    if (!document.empty())
        widget.document = document;
    const State::Entry entry{widget, std::make_shared<ui::Page>(state_->resources, widget)};
    if (Result<> loaded = entry.page->Load(); !loaded)
    {
        state_->heap.Destroy(widget);
        return std::unexpected(std::move(loaded).error());
    }
    widget.owner_ = owner;
    widget.page_ = entry.page.get();
    state_->entries.push_back(entry);
    widget.OnOpened();
    state_->Update(entry, 0);
    state_->Tidy();
    return &widget;
}

void GameUi::CloseAll()
{
    while (!state_->entries.empty())
    {
        const State::Entry entry = std::move(state_->entries.back());
        state_->entries.pop_back();
        if (entry.widget)
            entry.widget->Close();
    }
}

Widget* GameUi::Find(const Class& type) const
{
    for (const State::Entry& entry : state_->entries | std::views::reverse)
        if (entry.widget && entry.widget->GetClass().IsChildOf(type))
            return entry.widget.Get();
    return nullptr;
}

std::string GameUi::Describe() const
{
    std::string text;
    for (const State::Entry& entry : state_->entries)
        if (entry.IsShown())
            text += Format("{}{}, from {}{}", text.empty() ? "" : "\n", entry.widget->GetClass().GetName(),
                           entry.widget->document.GetText(), entry.page->Describe());
    return text.empty() ? "No widget shows" : text;
}

std::uint64_t GameUi::CountLayouts() const
{
    return state_->resources.layoutCount;
}

bool GameUi::HandleInput(const InputEvent& event)
{
    // The key that opens or closes a chat line is not also typed into a field.
    if (event.type == InputEvent::Type::Text && std::exchange(state_->skipsText, false))
        return true;
    const std::optional<InputEvent> fromStick = state_->keys.Follow(event);
    const bool isPress = event.type == InputEvent::Type::KeyDown;
    const std::optional<Rect> field = isPress ? FindTextInput() : std::nullopt;
    const bool isTaken = state_->Dispatch(event, false);
    if (fromStick)
        state_->Dispatch(*fromStick, true);
    if (isPress || event.type == InputEvent::Type::KeyUp)
        state_->skipsText = isPress && event.key < Key::MouseLeft && field != FindTextInput();
    return isTaken;
}

void GameUi::Update(float dt)
{
    if (const std::optional<InputEvent> repeat = state_->keys.Advance(dt))
        state_->Dispatch(*repeat, true);
    for (const State::Entry& entry : std::vector(state_->entries))
        state_->Update(entry, dt);
    state_->Tidy();
}

void GameUi::Draw(Overlay& overlay)
{
    for (const State::Entry& entry : state_->entries)
        if (entry.IsShown())
            entry.page->Draw(overlay);
    state_->resources.textures.MoveChangesTo(overlay);
}

void GameUi::Reload(std::string_view path)
{
    state_->resources.images.Forget(std::string(path));
    for (const State::Entry& entry : state_->entries)
        if (entry.widget)
            entry.page->Reload(path);
}

bool GameUi::NeedsMouse() const
{
    return std::ranges::any_of(state_->entries, [](const State::Entry& entry) {
        return entry.IsShown() && entry.widget->isMenu && entry.page->Hears({InputEvent::Type::MouseMove});
    });
}

std::optional<Rect> GameUi::FindTextInput() const
{
    for (const State::Entry& entry : state_->entries | std::views::reverse)
        if (entry.IsShown() && entry.page->Hears({InputEvent::Type::Text}))
            if (const std::optional<Rect> field = entry.page->FindTextInput(); field || entry.widget->isMenu)
                return field;
    return std::nullopt;
}

GameUi::Typing GameUi::GetTyping() const
{
    for (const State::Entry& entry : state_->entries | std::views::reverse)
        if (const ui::TextEditor* editor = entry.IsShown() ? entry.page->GetEditor() : nullptr)
            return {editor->GetTextBeforeCaret(), editor->IsSecret()};
    return {};
}

Result<Widget*> Widget::Open(const Object& owner, SubclassOf<Widget> type)
{
    return detail::OpenWidget(*type, owner);
}

Result<Widget*> detail::OpenWidget(const Class& type, const Object& owner)
{
    auto* ui = owner.GetServices().Find<GameUi>();
    if (!ui)
        return Failure("{} cannot open: the game has no screen, or its boot has not reached the step GameUI",
                       type.GetName());
    return ui->Open(type, owner);
}
}
