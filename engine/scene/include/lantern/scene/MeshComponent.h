#pragma once

#include <lantern/object/AssetPath.h>
#include <lantern/world/SceneComponent.h>

namespace lantern
{
class VisualScene;

/// Draws a model. Where nothing is drawn, as on a server, it loads nothing and costs nothing to move.
LN_CLASS()
class SCENE_API MeshComponent : public SceneComponent
{
    LN_BODY(MeshComponent)
public:
    [[nodiscard]] AssetPath GetModel() const { return model_; }
    [[nodiscard]] Color GetColor() const { return color_; }
    [[nodiscard]] float GetMetallic() const { return metallic_; }
    [[nodiscard]] float GetRoughness() const { return roughness_; }
    [[nodiscard]] float GetGlow() const { return glow_; }
    [[nodiscard]] bool IsVisible() const { return visible_; }
    [[nodiscard]] bool CastsShadow() const { return castsShadow_; }

    /// A model that cannot be loaded is logged, and not drawn.
    void SetModel(AssetPath model) { Change(model_, model); }
    void SetColor(Color color) { Change(color_, color); }
    void SetMetallic(float metallic) { Change(metallic_, metallic); }
    void SetRoughness(float roughness) { Change(roughness_, roughness); }
    void SetGlow(float glow) { Change(glow_, glow); }
    void SetVisible(bool visible) { Change(visible_, visible); }
    void SetCastsShadow(bool casts) { Change(castsShadow_, casts); }

private:
    friend class SkeletalMeshComponent;
    friend class VisualScene;

    template <class T>
    void Change(T& member, T value)
    {
        NoteChanged();
        member = value;
    }
    void NoteChanged();
    void OnFrameworkRegister() override;
    void OnFrameworkUnregister() override;
    void OnMoved() final;

    LN_PROPERTY(Edit, Setter = SetModel)
    AssetPath model_;
    /// Multiplies the model's own colours.
    LN_PROPERTY(Edit, Setter = SetColor, Min = 0)
    Color color_;
    /// From 0 to 1, or -1 to keep the model's own.
    LN_PROPERTY(Edit, Setter = SetMetallic, Min = -1, Max = 1)
    float metallic_ = -1;
    /// From 0 to 1, or -1 to keep the model's own.
    LN_PROPERTY(Edit, Setter = SetRoughness, Min = -1, Max = 1)
    float roughness_ = -1;
    /// How brightly it shines in its colour.
    LN_PROPERTY(Edit, Setter = SetGlow, Min = 0)
    float glow_ = 0;
    LN_PROPERTY(Edit, Setter = SetVisible)
    bool visible_ = true;
    LN_PROPERTY(Edit, Setter = SetCastsShadow)
    bool castsShadow_ = true;

    std::uint32_t visualId_ = 0;
    VisualScene* scene_ = nullptr;
};
}
