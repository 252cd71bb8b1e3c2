#include "ImportFixture.h"

#include <lantern/assets/detail/SurfaceShader.h>
#include <lantern/cook/detail/Cook.h>

namespace lantern
{
namespace
{
struct ShaderCook : ImportFixture
{
    SurfaceShader Compile(std::string_view text)
    {
        Write("Water.lshader", text);
        warnings = CookAsset(job).value();
        return ReadCookedShader(ReadFile(job.output, SIZE_MAX).value(), job.output).value();
    }

    CookJob job{folder / "Water.lshader", folder / "Water.lshader.lspirv"};
    std::vector<std::string> warnings;
};

TEST_F(ShaderCook, FindsParametersInTextAsWindowsSavesIt)
{
    const SurfaceShader shader = Compile("\xEF\xBB\xBF#version 460\r\n"
                                         "uniform vec2 Speed = vec2(1.0f, -0.5); // Across and down\r\n"
                                         "/* uniform float Old;\r\n */\tuniform float Height;\r\n"
                                         "uniform\u00A0sampler2D Flow;\r\n"
                                         "vec3 Displace(Point point) { return point.normal * Height; }\r\n"
                                         "void Shade(inout Surface surface, Point point)\r\n{\r\n"
                                         "    if (point.uv.x > 9) discard;\r\n"
                                         "    surface.normal = BumpNormal(point, Noise(point.uv));\r\n"
                                         "    surface.color = texture(Flow, point.uv + Speed * Time()).rgb;\r\n}");
    EXPECT_EQ(shader.errors, "");
    ASSERT_EQ(shader.parameters.size(), 2);
    EXPECT_EQ(shader.parameters[0].value, Vec4(1, -0.5F, 0, 0));
    EXPECT_EQ(shader.parameters[1].name, "Height");
    EXPECT_THAT(shader.textures, testing::ElementsAre("Flow"));
    EXPECT_FALSE(shader.vertexCode.empty() || shader.fragmentCode.empty() || shader.maskCode.empty());
}

TEST_F(ShaderCook, ErrorsNameTheFileAndLine)
{
    Write("Common/Waves.glsl", "#include \"../Water.lshader\"\n\nfloat Wave() { return tide; }\n");
    const std::string shade = "void Shade(inout Surface surface, Point point) {}\n";
    for (const auto& [text, cause] :
         {std::pair<std::string, const char*>(
              "/* Two\nlines */\nvoid Shade(inout Surface surface, Point point)\n{ surface.colour = vec3(1); }",
              "^Water.lshader:4: error: .*colour"),
          {"#include \"Common/Waves.glsl\"\n" + shade, "^Common/Waves.glsl:3: error: .*tide"},
          {shade + "#include \"Absent.glsl\"", "^Water.lshader:2: error: there is no file Absent.glsl"},
          {shade + "uniform mat4 Turn;", "^Water.lshader:2: error: a parameter is a float"},
          {"uniform float A;\nuniform vec2 a;\n" + shade, "^Water.lshader:2: error: there is already"},
          {"", "defines neither"}})
    {
        EXPECT_THAT(Compile(text).errors, testing::ContainsRegex(cause));
        EXPECT_THAT(warnings, testing::Contains(testing::StartsWith(folder.GetPath())));
    }
}

TEST_F(ShaderCook, StatesItsLimits)
{
    std::string text = "void Shade(inout Surface surface, Point point) {}\n";
    for (std::size_t count = 0; count < SurfaceShader::MaxParameters; ++count)
        text += Format("uniform float P{};\n", count);
    EXPECT_EQ(Compile(text).errors, "");
    EXPECT_THAT(Compile(text + "uniform float More;").errors, testing::HasSubstr(":18: error: a shader has at most"));
}

TEST_F(ShaderCook, RepeatsWhenAnIncludedFileChanges)
{
    Write("Tint.glsl", "const vec3 Tint = vec3(1, 0, 0);");
    Compile("#include \"Tint.glsl\"\nvoid Shade(inout Surface surface, Point point) { surface.color = Tint; }");
    EXPECT_TRUE(ReuseEarlierCook(job));
    Write("Tint.glsl", "const vec3 Tint = vec3(0, 1, 0);");
    EXPECT_FALSE(ReuseEarlierCook(job));
}
}
}
