#pragma once

#include <lantern/assets/Model.h>
#include <lantern/core/Files.h>

#include <string>
#include <vector>

namespace lantern
{
struct ClipSummary
{
    std::string name; ///< Empty where the file gives none.
    double seconds = 0;
};

/// What the source file holds, before cooking changes it.
struct ModelSummary
{
    std::size_t triangles = 0; ///< Each mesh once, however often it is placed.
    std::size_t materials = 0;
    std::size_t joints = 0;
    std::vector<ClipSummary> clips;
};

/// A file that an import read, or looked for.
struct ImportInput
{
    std::string name;  ///< As the model gives it. Empty for the source itself.
    std::string stamp; ///< Its size and time just before it was read. Empty if it was not there.
    std::string hash;  ///< Of its content. Empty if it could not be read.
};

struct ImportedModel
{
    Model model;
    ModelSummary summary;
    std::vector<std::string> warnings; ///< Each names its file, and what was done instead.
    std::vector<ImportInput> inputs;   ///< The model's own file is the first.
};

/// Reads a .gltf, .glb, .obj or .fbx file and the files that it names. Any thread.
/// A file that is missing, malformed or over a limit of docs/content.md is bad input; a bad texture is a warning.
[[nodiscard]] COOK_API Result<ImportedModel> ImportModel(const std::string& path);
}
