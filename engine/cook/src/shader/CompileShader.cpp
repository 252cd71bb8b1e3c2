#include "src/shader/CompileShader.h"

#include "src/NamedFiles.h"
#include "src/shader/ShaderLibrary.h"
#include "src/shader/ShaderParameters.h"

#include <lantern/core/Files.h>
#include <lantern/core/Text.h>

#include <shaderc/shaderc.h>

#include <algorithm>
#include <cstring>

namespace lantern
{
namespace
{
constexpr std::size_t MaxShaderFileSize = std::size_t{256} << 10U;
constexpr std::size_t MaxShaderFiles = 64;
constexpr std::size_t MaxShaderErrorLines = 20;

template <class Handle>
using Shaderc = std::unique_ptr<Handle, void (*)(Handle*)>;

class ShaderCompiler
{
public:
    explicit ShaderCompiler(std::string source) : source_(std::move(source)), name_(GetFileName(source_)) {}

    Result<CookedAsset> Run()
    {
        const std::string text = LN_TRY(Read({}));
        AddWithIncludes(name_, text);
        const bool displaces = Defines("vec3", "Displace");
        const bool shades = Defines("void", "Shade");
        if (shader_.errors.empty() && !displaces && !shades)
            shader_.errors = Format(
                "{}:1: error: it defines neither void Shade(inout Surface, Point) nor vec3 Displace(Point)", name_);

        const std::vector<std::string_view> forPixels{"CUSTOM", shades ? "SHADES" : "KEEPS_SURFACE"};
        shader_.fragmentCode = Compile("Surface.frag", shaderc_fragment_shader, forPixels, code_);
        shader_.maskCode = Compile("ShadowMask.frag", shaderc_fragment_shader, forPixels, code_);
        // Only a fragment shader may discard, and the vertex shader never calls what does.
        shader_.vertexCode =
            Compile("Surface.vert", shaderc_vertex_shader, {"CUSTOM", displaces ? "DISPLACES" : "KEEPS_PLACE"},
                    displaces ? "#define discard\n" + code_ : "");

        shader_.errors = std::string(Trim(shader_.errors));
        if (!shader_.errors.empty())
            for (const std::string_view line : Split(shader_.errors, '\n'))
                cooked_.warnings.push_back(JoinPath(GetParentPath(source_), line));
        cooked_.bytes = WriteCookedShader(shader_);
        return std::move(cooked_);
    }

private:
    Result<std::string> Read(const std::string& name)
    {
        const std::string path = LocateNamedFile(source_, name);
        return DecodeText(LN_TRY(ReadInput(path, MaxShaderFileSize, cooked_.inputs.emplace_back(name))), path);
    }

    // Each file comes once, wherever it is first named, so that files need no guards and cannot form a circle.
    void AddWithIncludes(const std::string& file, std::string_view text)
    {
        const std::string code = TakeParameters(text, file, shader_);
        code_ += Format("#line 1 \"{}\"\n", file);
        for (int number = 0; const std::string_view line : Split(code, '\n'))
        {
            ++number;
            if (!Trim(line).starts_with('#') || !Trim(Trim(line).substr(1)).starts_with("include"))
            {
                code_.append(line).append("\n");
                continue;
            }
            if (const Result<> included = Include(file, line); !included)
                shader_.errors += Format("{}:{}: error: {}\n", file, number, included.error().message);
            code_ += Format("#line {} \"{}\"\n", number + 1, file);
        }
    }

    Result<> Include(const std::string& includer, std::string_view line)
    {
        const std::vector<std::string_view> parts = Split(line, '"');
        if (parts.size() != 3 || parts[1].empty())
            return BadInput("an #include names a file in double quotes, from this file's folder");
        const std::string folder = includer.substr(0, includer.rfind('/') + 1);
        const std::string name = folder + std::string(parts[1]);
        const std::string path = GetAbsolutePath(LocateNamedFile(source_, name));
        if (std::ranges::any_of(cooked_.inputs,
                                [&](const ImportInput& input) {
                                    return GetAbsolutePath(LocateNamedFile(source_, input.name)) == path;
                                }) &&
            IsFile(path))
            return {};
        if (cooked_.inputs.size() == MaxShaderFiles)
            return BadInput("the shader passes the limit of {} files", MaxShaderFiles);
        const Result<std::string> text = Read(name);
        if (!text)
            return IsFile(path) ? BadInput("{} is no text of at most {} bytes", name, MaxShaderFileSize)
                                : BadInput("there is no file {}", name);
        AddWithIncludes(name, *text);
        return {};
    }

    [[nodiscard]] bool Defines(std::string_view type, std::string_view function) const
    {
        const std::string_view code = code_;
        for (std::size_t at = code.find(function); at != std::string_view::npos; at = code.find(function, at + 1))
            if (Trim(code.substr(0, at)).ends_with(type) && Trim(code.substr(at + function.size())).starts_with('('))
                return true;
        return false;
    }

    static shaderc_include_result* IncludeFromLibrary(void* /*self*/, const char* name, int /*type*/,
                                                      const char* /*includer*/, std::size_t /*depth*/)
    {
        // An empty name is how the compiler learns that there is no such file.
        const std::optional<std::string_view> text = FindLibraryShader(name);
        const std::string_view shown = text ? "the engine" : "";
        const std::string_view content = text.value_or("there is no such file");
        return new shaderc_include_result{shown.data(), shown.size(), content.data(), content.size()};
    }

    std::vector<std::uint32_t> Compile(const char* stage, shaderc_shader_kind kind,
                                       const std::vector<std::string_view>& macros, const std::string& code)
    {
        if (!shader_.errors.empty())
            return {};
        const Shaderc<shaderc_compile_options> options(shaderc_compile_options_initialize(),
                                                       shaderc_compile_options_release);
        shaderc_compile_options_set_target_env(options.get(), shaderc_target_env_vulkan,
                                               shaderc_env_version_vulkan_1_3);
        shaderc_compile_options_set_optimization_level(options.get(), shaderc_optimization_level_performance);
        shaderc_compile_options_set_include_callbacks(
            options.get(), IncludeFromLibrary, [](void*, shaderc_include_result* included) { delete included; },
            nullptr);
        for (const std::string_view macro : macros)
            shaderc_compile_options_add_macro_definition(options.get(), macro.data(), macro.size(), "", 0);

        const std::string whole = std::string(FindLibraryShader(stage).value_or("")) + code;
        const Shaderc<shaderc_compilation_result> result(shaderc_compile_into_spv(compiler_.get(), whole.data(),
                                                                                  whole.size(), kind, name_.c_str(),
                                                                                  "main", options.get()),
                                                         shaderc_result_release);
        if (shaderc_result_get_compilation_status(result.get()) != shaderc_compilation_status_success)
        {
            NoteErrors(shaderc_result_get_error_message(result.get()));
            return {};
        }
        std::vector<std::uint32_t> words(shaderc_result_get_length(result.get()) / sizeof(std::uint32_t));
        std::memcpy(words.data(), shaderc_result_get_bytes(result.get()), std::span(words).size_bytes());
        return words;
    }

    void NoteErrors(std::string_view message)
    {
        for (std::size_t count = 0; const std::string_view line : Split(message, '\n'))
            if (line.contains("error:") && !line.contains("compilation terminated") && ++count <= MaxShaderErrorLines)
                shader_.errors.append(line).append("\n");
        if (shader_.errors.empty())
            shader_.errors = Format("{}: error: {}", name_, ToPlainLine(message, 1000));
    }

    std::string source_;
    std::string name_;
    std::string code_;
    SurfaceShader shader_;
    CookedAsset cooked_;
    Shaderc<shaderc_compiler> compiler_{shaderc_compiler_initialize(), shaderc_compiler_release};
};
}

Result<CookedAsset> MakeCookedShader(const std::string& source)
{
    return ShaderCompiler(source).Run();
}
}
