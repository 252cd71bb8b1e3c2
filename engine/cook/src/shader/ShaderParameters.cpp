#include "src/shader/ShaderParameters.h"

#include <lantern/core/Text.h>

#include <algorithm>
#include <cctype>
#include <cmath>

namespace lantern
{
namespace
{
constexpr std::string_view UniformTypes[] = {"sampler2D", "float", "vec2", "vec3", "vec4"};
/// Code that is copied from a web page has them.
constexpr std::string_view NoBreakSpace = "\u00A0";

std::string RemoveShaderComments(std::string_view text)
{
    std::string code;
    while (!text.empty())
    {
        std::size_t length = 1;
        if (text.starts_with("//"))
            length = text.find('\n');
        else if (text.starts_with("/*") && text.find("*/", 2) != std::string_view::npos)
        {
            length = text.find("*/", 2) + 2;
            code.append(" ").append(std::ranges::count(text.substr(0, length), '\n'), '\n');
        }
        else if (text.starts_with(NoBreakSpace))
        {
            length = NoBreakSpace.size();
            code += ' ';
        }
        else if (text[0] != '\r')
            code += text[0];
        text.remove_prefix(std::min(length, text.size()));
    }
    return code;
}

std::string_view TakeShaderWord(std::string_view& text)
{
    const auto end = std::ranges::find_if(text, [](unsigned char each) { return !std::isalnum(each) && each != '_'; });
    const std::string_view word(text.begin(), end);
    text = Trim(text.substr(word.size()));
    return word;
}

/// Like "0.5", "vec3(1)" or "vec2(1.0, 2.0f)".
std::optional<Vec4> ParseShaderDefault(std::string_view text, std::size_t size)
{
    if (size > 1)
    {
        if (TakeShaderWord(text) != UniformTypes[size] || !text.starts_with('(') || !text.ends_with(')'))
            return std::nullopt;
        text = text.substr(1, text.size() - 2);
    }
    const std::vector<std::string_view> parts = Split(text, ',');
    if (parts.size() != 1 && parts.size() != size)
        return std::nullopt;
    Vec4 value(0);
    for (std::size_t index = 0; index < size; ++index)
    {
        std::string_view part = Trim(parts[index % parts.size()]);
        part.remove_suffix(part.ends_with('f') || part.ends_with('F') ? 1 : 0);
        const std::optional<double> number = ParseNumber(part);
        if (!number || std::abs(*number) > 1e9)
            return std::nullopt;
        value[static_cast<int>(index)] = static_cast<float>(*number);
    }
    return value;
}

/// `rest` is what follows the word "uniform".
Result<std::string> TakeUniform(std::string_view rest, SurfaceShader& shader)
{
    const std::string_view type = TakeShaderWord(rest);
    const std::string name(TakeShaderWord(rest));
    const std::size_t size = std::ranges::find(UniformTypes, type) - UniformTypes;
    if (size == std::size(UniformTypes))
        return BadInput("a parameter is a float, vec2, vec3, vec4 or sampler2D, not '{}'", type);
    const bool hasDefault = size > 0 && rest.starts_with('=') && rest.ends_with(';');
    const std::optional<Vec4> value =
        hasDefault ? ParseShaderDefault(Trim(rest.substr(1, rest.size() - 2)), size) : Vec4(0);
    if (name.empty() || !value || (!hasDefault && rest != ";"))
        return BadInput("a parameter has a line of its own, like: uniform vec2 Speed = vec2(1, 0.5);");
    const auto isSame = [&](std::string_view other) { return EqualsIgnoringCase(other, name); };
    if (std::ranges::any_of(shader.textures, isSame) ||
        std::ranges::any_of(shader.parameters, isSame, &SurfaceShader::Parameter::name))
        return BadInput("there is already a parameter '{}', whatever its letter case", name);

    if (size == 0 ? shader.textures.size() == SurfaceShader::MaxTextures
                  : shader.parameters.size() == SurfaceShader::MaxParameters)
        return BadInput("a shader has at most {} textures and {} other parameters", SurfaceShader::MaxTextures,
                        SurfaceShader::MaxParameters);
    if (size == 0)
    {
        shader.textures.push_back(name);
        return Format("#define {} MAP(material.maps[ClearcoatNormalSlot + {}])", name, shader.textures.size());
    }
    shader.parameters.push_back({name, *value, static_cast<std::uint32_t>(size)});
    return Format("{0} {1} = {0}(material.extras.parameters[{2}]);", type, name, shader.parameters.size() - 1);
}
}

std::string TakeParameters(std::string_view text, std::string_view file, SurfaceShader& shader)
{
    const std::string code = RemoveShaderComments(text);
    std::string result;
    for (int number = 0; const std::string_view line : Split(code, '\n'))
    {
        ++number;
        std::string_view rest = Trim(line);
        // The engine's text has the one #version that there may be.
        Result<std::string> replaced = std::string(rest.starts_with("#version") ? "" : line);
        if (TakeShaderWord(rest) == "uniform")
            replaced = TakeUniform(rest, shader);
        else if (line.contains("uniform "))
            replaced = BadInput("a parameter's line starts with 'uniform'");
        if (!replaced)
            shader.errors += Format("{}:{}: error: {}\n", file, number, replaced.error().message);
        result.append(replaced.value_or("")).append("\n");
    }
    return result;
}
}
