#pragma once

#include <lantern/object/AssetPath.h>
#include <lantern/world/SceneComponent.h>

namespace lantern
{
class VisualScene;

/// One mesh's own value for a parameter of its materials.
LN_STRUCT()
struct MaterialParameter
{
    LN_PROPERTY(Edit)
    Name name;
    /// As many of the four are used as the parameter has.
    LN_PROPERTY(Edit)
    Vec4 value{0};
    /// For a parameter that is a texture.
    LN_PROPERTY(Edit)
    AssetPath texture;
};

/// Draws a model. Where nothing is drawn, as on a server, it loads nothing and costs nothing to move.
LN_CLASS()
class SCENE_API MeshComponent : public SceneComponent
{
    LN_BODY(MeshComponent)
public:
    [[nodiscard]] AssetPath GetModel() const { return model_; }
    [[nodiscard]] AssetPath GetMaterial() const { return material_; }
    [[nodiscard]] const std::vector<AssetPath>& GetSlotMaterials() const { return slotMaterials_; }
    [[nodiscard]] const std::vector<MaterialParameter>& GetMaterialParameters() const { return parameters_; }
    [[nodiscard]] Color GetColor() const { return color_; }
    [[nodiscard]] float GetMetallic() const { return metallic_; }
    [[nodiscard]] float GetRoughness() const { return roughness_; }
    [[nodiscard]] float GetGlow() const { return glow_; }
    [[nodiscard]] bool IsVisible() const { return visible_; }
    [[nodiscard]] bool CastsShadow() const { return castsShadow_; }

    /// A model that cannot be loaded is logged, and not drawn.
    void SetModel(AssetPath model) { Change(model_, model); }
    /// A material that cannot be had is logged, and drawn as a placeholder.
    void SetMaterial(AssetPath material) { Change(material_, material, true); }
    void SetSlotMaterials(const std::vector<AssetPath>& materials) { Change(slotMaterials_, materials, true); }
    /// A mesh with parameters of its own takes a draw of its own. The colour, glow and the like below cost nothing.
    void SetMaterialParameters(const std::vector<MaterialParameter>& parameters)
    {
        Change(parameters_, parameters, true);
    }
    void SetMaterialParameter(Name name, float value) { ReplaceParameter({name, Vec4(Vec3(value), 1)}); }
    void SetMaterialParameter(Name name, const Vec4& value) { ReplaceParameter({name, value}); }
    void SetMaterialParameter(Name name, Color value)
    {
        ReplaceParameter({name, {value.r, value.g, value.b, value.a}});
    }
    void SetMaterialTexture(Name name, AssetPath texture) { ReplaceParameter({name, Vec4(0), texture}); }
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
    void Change(T& member, const T& value, bool changesMaterials = false)
    {
        NoteChanged(changesMaterials);
        member = value;
    }
    void NoteChanged(bool changesMaterials = false);
    void ReplaceParameter(const MaterialParameter& parameter);
    void OnFrameworkRegister() override;
    void OnFrameworkUnregister() override;
    void OnMoved() final;

    LN_PROPERTY(Edit, Setter = SetModel)
    AssetPath model_;
    /// A .lmaterial file that takes the place of all the model's own.
    LN_PROPERTY(Edit, Setter = SetMaterial)
    AssetPath material_;
    /// The same for each of the model's materials in turn. One that is none is left as it is.
    LN_PROPERTY(Edit, Setter = SetSlotMaterials)
    std::vector<AssetPath> slotMaterials_;
    /// They apply to the materials named above, or if there is none, to a plain one in the place of the model's.
    LN_PROPERTY(Edit, Setter = SetMaterialParameters)
    std::vector<MaterialParameter> parameters_;
    /// Multiplies the materials' own colours.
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
