#pragma once

#include "TestSupport.h"
#include "TestWidgets.h"

#include <lantern/assets/AssetManager.h>
#include <lantern/core/FileSystem.h>
#include <lantern/core/Text.h>
#include <lantern/object/ClassRegistry.h>
#include <lantern/object/ObjectHeap.h>
#include <lantern/render/detail/Overlay.h>
#include <lantern/ui/GameUi.h>
#include <lantern/ui/detail/FontManager.h>
#include <lantern/ui/detail/UiHost.h>

LN_DECLARE_MODULE_RECORD(UiTests);

namespace lantern::test
{
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

struct TestHost final : UiHost
{
    [[nodiscard]] WidgetPlace FindPlace(const Object& /*owner*/) const override { return place; }
    [[nodiscard]] bool HasPointer() const override { return true; }
    [[nodiscard]] std::string GetClipboard() const override { return clipboard; }
    void SetClipboard(const std::string& text) override { clipboard = text; }

    WidgetPlace place{.area = {{0, 0}, {800, 600}}};
    std::string clipboard;
};

/// A UI with no engine, window or GPU around it.
class UiTest : public testing::Test
{
protected:
    UiTest()
    {
        Must(classes.AddModule(*LanternModule_UiTests()));
        files.MountFolder("/Game", folder.GetPath());
        files.MountFolder("/Intermediates", folder / "Intermediates");
        services.Set(&classes);
        services.Set(&files);
        services.Set(&assets);
        services.Set(&ui.emplace(services, heap, *fonts, host));
        owner = heap.Create<Owner>();
    }
    ~UiTest() override { EXPECT_EQ(complaints.text, ""); }

    Result<Form*> TryOpen(std::string_view html)
    {
        folder.Write("Form.html", html);
        return OpenWidget<Form>(*owner.Get());
    }
    Form& Open(std::string_view html) { return *(form = Must(TryOpen(html))); }

    /// After a frame, with '|' between its stretches.
    std::string Read()
    {
        ui->Update(0);
        std::vector<std::string> lines;
        const std::string shown = form->GetShownText();
        for (const std::string_view line : Split(Trim(shown), '\n'))
            lines.emplace_back(Trim(line));
        return Join(lines, "|");
    }
    Rect Area(std::string_view id)
    {
        ui->Update(0);
        return form->FindArea(id).value();
    }
    Overlay Draw()
    {
        Overlay overlay;
        ui->Update(0);
        ui->Draw(overlay);
        return overlay;
    }
    std::string TakeComplaints() { return std::exchange(complaints.text, {}); }

    bool Mouse(InputEvent::Type type, Vec2 position)
    {
        const Key key = type == InputEvent::Type::MouseMove ? Key::Unknown : Key::MouseLeft;
        return ui->HandleInput({.type = type, .key = key, .position = position});
    }
    void ClickAt(Vec2 position)
    {
        using enum InputEvent::Type;
        for (const InputEvent::Type type : {MouseMove, KeyDown, KeyUp})
            Mouse(type, position);
    }
    void Click(std::string_view id) { ClickAt(Area(id).GetCenter()); }
    bool Tap(Key key, Key held = Key::Unknown, int gamepad = 0)
    {
        if (held != Key::Unknown)
            ui->HandleInput({.key = held});
        const bool isTaken = ui->HandleInput({.key = key, .gamepad = gamepad});
        ui->HandleInput({.type = InputEvent::Type::KeyUp, .key = key, .gamepad = gamepad});
        if (held != Key::Unknown)
            ui->HandleInput({.type = InputEvent::Type::KeyUp, .key = held});
        ui->Update(0);
        return isTaken;
    }
    void Type(std::u32string_view text)
    {
        for (const char32_t character : text)
            ui->HandleInput({.type = InputEvent::Type::Text, .character = character});
    }

    Complaints complaints;
    Scratch folder;
    ClassRegistry classes;
    FileSystem files;
    AssetManager assets{files};
    Services services;
    ObjectHeap heap{services};
    std::unique_ptr<FontManager> fonts = Must(FontManager::Create(files));
    TestHost host;
    std::optional<GameUi> ui;
    Handle<Owner> owner;
    Form* form = nullptr;
};
}
