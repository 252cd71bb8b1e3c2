#include "src/gui/Gui.h"

#include "src/gui/Theme.h"
#include "src/gui/Widgets.h"

#include <lantern/core/Log.h>
#include <lantern/ui/detail/FontManager.h>
#include <lantern/window/detail/Window.h>

#include <imgui_internal.h>

namespace lantern::editor
{
namespace
{
ImFont* AddFont(std::string_view family, float size, bool fillsGaps)
{
    const std::span<const unsigned char> bytes = FontManager::GetBuiltInFile(family);
    ImFontConfig config;
    config.FontDataOwnedByAtlas = false;
    config.MergeMode = fillsGaps;
    return ImGui::GetIO().Fonts->AddFontFromMemoryTTF(const_cast<unsigned char*>(bytes.data()),
                                                      static_cast<int>(bytes.size()), size, &config);
}

std::uint32_t Premultiply(std::uint32_t color)
{
    const std::uint32_t alpha = color >> 24U;
    const auto scale = [&](unsigned shift) { return ((color >> shift & 255U) * alpha + 127) / 255 << shift; };
    return alpha << 24U | scale(16) | scale(8) | scale(0);
}

Cursor ToCursor(ImGuiMouseCursor cursor)
{
    return cursor == ImGuiMouseCursor_TextInput  ? Cursor::Text
           : cursor == ImGuiMouseCursor_ResizeEW ? Cursor::ResizeAcross
           : cursor == ImGuiMouseCursor_ResizeNS ? Cursor::ResizeUpDown
                                                 : Cursor::Arrow;
}
}

Gui::Gui(Window* window) : window_(window), context_(ImGui::CreateContext())
{
    ImGui::SetCurrentContext(context_);
    ImGuiIO& io = ImGui::GetIO();
    io.UserData = this;
    io.IniFilename = nullptr;
    io.BackendFlags = ImGuiBackendFlags_RendererHasTextures | ImGuiBackendFlags_RendererHasVtxOffset |
                      ImGuiBackendFlags_HasMouseCursors;
    io.ConfigInputTrickleEventQueue = false;
    io.ConfigInputTextCursorBlink = false;
    io.ConfigDragClickToInputText = true;
    // A plugin's mistake in its panel must not cost the user's work.
    io.ConfigErrorRecoveryEnableAssert = false;
    context_->ConfigNavWindowingKeyNext = context_->ConfigNavWindowingKeyPrev = 0;

    ImGuiPlatformIO& platform = ImGui::GetPlatformIO();
    platform.Platform_GetClipboardTextFn = [](ImGuiContext*) {
        Gui& gui = GetCurrent();
        return (gui.clipboard_ = gui.GetClipboard()).c_str();
    };
    platform.Platform_SetClipboardTextFn = [](ImGuiContext*, const char* text) { GetCurrent().SetClipboard(text); };
    platform.Platform_OpenInShellFn = nullptr;

    AddFont("sans-serif", theme::FontSize, false);
    AddFont("dejavu sans", theme::FontSize * 0.85F, true);
    monospace_ = AddFont("monospace", theme::FontSize, false);
}

Gui::~Gui()
{
    ImGui::DestroyContext(context_);
}

Gui& Gui::GetCurrent()
{
    return *static_cast<Gui*>(ImGui::GetIO().UserData);
}

std::string Gui::GetClipboard() const
{
    return window_ ? window_->GetClipboard() : clipboard_;
}

void Gui::SetClipboard(const std::string& text)
{
    if (window_)
        window_->SetClipboard(text);
    else
        clipboard_ = text;
}

void Gui::BeginFrame(float dt, glm::uvec2 size, float userScale)
{
    ImGui::SetCurrentContext(context_);
    if (const float scale = userScale * (window_ ? window_->GetDisplayScale() : 1);
        std::exchange(scale_, scale) != scale)
        theme::Apply(scale);
    ImGui::GetIO().DisplaySize = ToIm(Vec2(size));
    ImGui::GetIO().DeltaTime = std::max(dt, 1e-5F);
    FeedInput();
    controls_.clear();
    ImGui::NewFrame();
}

void Gui::EndFrame(bool logsControls)
{
    isPopupOpen_ = ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup);
    gesture_ += ImGui::IsAnyItemActive() ? 0 : 1;
    ImGui::Render();
    const ImGuiPlatformImeData& typing = context_->PlatformImeData;
    textInput_ =
        typing.WantTextInput
            ? std::optional(Rect{ToVec(typing.InputPos), ToVec(typing.InputPos) + Vec2(1, typing.InputLineHeight)})
            : std::nullopt;
    if (window_)
        window_->SetCursor(ToCursor(ImGui::GetMouseCursor()));

    if (!logsControls)
        return;
    std::string text;
    for (const auto& [name, area] : controls_)
        text += Format(" #{} at {:.0f} {:.0f};", name, area.GetCenter().x, area.GetCenter().y);
    if (std::exchange(loggedControls_, text) != text)
        LogDebug("The UI shows:{}", text);
}

OverlayTextureId Gui::AddTexture(std::uint32_t side, std::vector<std::uint32_t> pixels)
{
    textureChanges_.push_back({OverlayTextureChange::Kind::Add, ++lastTexture_, {side, side}, std::move(pixels)});
    return lastTexture_;
}

void Gui::FollowTexture(ImTextureData& texture)
{
    if (texture.Status == ImTextureStatus_WantDestroy)
    {
        if (texture.TexID != ImTextureID_Invalid)
            RemoveTexture(static_cast<OverlayTextureId>(texture.TexID));
        texture.SetTexID(ImTextureID_Invalid);
        texture.SetStatus(ImTextureStatus_Destroyed);
    }
    if (texture.Status != ImTextureStatus_WantCreate && texture.Status != ImTextureStatus_WantUpdates)
        return;
    if (texture.TexID == ImTextureID_Invalid)
        texture.SetTexID(++lastTexture_);
    // New glyphs are rare, so the whole atlas is sent again.
    const std::span pixels(static_cast<const std::uint32_t*>(texture.GetPixels()),
                           static_cast<std::size_t>(texture.Width) * texture.Height);
    textureChanges_.push_back({OverlayTextureChange::Kind::Add,
                               static_cast<OverlayTextureId>(texture.TexID),
                               {texture.Width, texture.Height},
                               {std::from_range, pixels | std::views::transform(Premultiply)}});
    texture.SetStatus(ImTextureStatus_OK);
}

void Gui::Draw(Overlay& overlay)
{
    ImGui::SetCurrentContext(context_);
    const ImDrawData* data = ImGui::GetDrawData();
    if (!data)
        return;
    for (ImTextureData* texture : *data->Textures)
        FollowTexture(*texture);
    overlay.textureChanges.append_range(std::exchange(textureChanges_, {}) | std::views::as_rvalue);

    const ImVec2 white = ImGui::GetIO().Fonts->TexUvWhitePixel;
    for (const ImDrawList* list : data->CmdLists)
    {
        const auto firstVertex = static_cast<std::uint32_t>(overlay.vertices.size());
        for (const ImDrawVert& vertex : list->VtxBuffer)
            overlay.vertices.push_back({ToVec(vertex.pos), ToVec(vertex.uv), Premultiply(vertex.col)});
        for (const ImDrawCmd& command : list->CmdBuffer)
        {
            const std::span indices(list->IdxBuffer.Data + command.IdxOffset,
                                    command.UserCallback ? 0 : command.ElemCount);
            const auto isPlain = [&](ImDrawIdx index) {
                return ToVec(list->VtxBuffer[static_cast<int>(command.VtxOffset + index)].uv) == ToVec(white);
            };
            // A software driver fills a panel several times as fast if it need not sample.
            const bool needsTexture = !std::ranges::all_of(indices, isPlain);
            if (!indices.empty())
                overlay.draws.push_back({static_cast<std::uint32_t>(overlay.indices.size()),
                                         static_cast<std::uint32_t>(indices.size()),
                                         needsTexture ? static_cast<OverlayTextureId>(command.GetTexID()) : 0,
                                         {command.ClipRect.x, command.ClipRect.y},
                                         {command.ClipRect.z, command.ClipRect.w}});
            for (const ImDrawIdx index : indices)
                overlay.indices.push_back(firstVertex + command.VtxOffset + index);
        }
    }
}
}
