// Whatever is accepted as a material or a cooked shader must be safe for the renderer to index.
#include "SealCooked.h"
#include "Targets.h"

#include <lantern/assets/AssetManager.h>
#include <lantern/core/FileSystem.h>
#include <lantern/core/Files.h>

namespace lantern::fuzz
{
namespace
{
SurfaceShader MakeSampleShader()
{
    const std::vector<std::uint32_t> code{0x07230203, 0, 0, 0, 0};
    return {"", "", {{"Speed", Vec4(1)}}, {"Flow"}, code, code, code};
}

void RunCookedShader(std::string_view input)
{
    const Result<SurfaceShader> shader = ReadCookedShader(SealCooked(WriteCookedShader({}), input), "Fuzzed");
    if (!shader)
        return CheckCookedRefusal(shader.error());
    LN_VERIFY(shader->parameters.size() <= SurfaceShader::MaxParameters &&
                  shader->textures.size() <= SurfaceShader::MaxTextures &&
                  (!shader->errors.empty() || !shader->fragmentCode.empty()),
              "it passes a limit, or has no code");
}

struct MaterialProject
{
    MaterialProject()
    {
        Must(WriteFile(folder / "Content/Base.lmaterial", R"({"Shader": "/Game/Water.lshader"})"));
        Must(WriteFile(folder / "Intermediates/Cooked/Game/Water.lshader.lspirv",
                       WriteCookedShader(MakeSampleShader())));
        files.MountFolder("/Game", folder / "Content");
        files.MountFolder("/Intermediates", folder / "Intermediates");
    }

    TemporaryFolder folder;
    FileSystem files;
};

void RunMaterial(std::string_view input)
{
    static const MaterialProject Project;
    Must(WriteFile(Project.folder / "Content/Fuzzed.lmaterial", input));
    const auto loaded = AssetManager(Project.files).LoadMaterial("/Game/Fuzzed.lmaterial");
    if (!loaded)
    {
        LN_VERIFY(loaded.error().message.contains("Fuzzed.lmaterial"), "{}", loaded.error().message);
        return;
    }
    const MaterialAsset& material = **loaded;
    for (const TextureSlot& slot : material.shaderMaps)
        LN_VERIFY(material.textures.at(slot.texture), "a slot has no texture");
}

Inputs MakeShaderSeeds()
{
    return {WriteCookedShader(MakeSampleShader()).substr(CookedHeaderSize)};
}

Inputs MakeMaterialSeeds()
{
    return {R"({"Parent": "/Game/Base.lmaterial", "Blend": "Add", "Unlit": true, "Parameters": {"Speed": [1, 2],
        "Flow": {"Texture": "/Engine/Targets/Eye", "Wrap": "Clamp"}, "NormalMap": null, "Tiling": 2}})"};
}
}

const Target CookedShaders{"cooked-shader", RunCookedShader, MakeShaderSeeds};
const Target Materials{"material", RunMaterial, MakeMaterialSeeds};
}
