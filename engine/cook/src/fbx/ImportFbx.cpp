#include "src/fbx/ImportFbx.h"

#include "src/ConvertScene.h"
#include "src/Limits.h"
#include "src/ReadScene.h"
#include "src/fbx/SkippedParts.h"

#include <assimp/config.h>
#include <assimp/postprocess.h>

#include <set>

namespace lantern
{
namespace
{
/// The file says which of its axes point right, up and to the viewer.
Result<aiMatrix4x4> GetFbxAxes(const aiScene& scene, std::string_view file)
{
    aiMatrix4x4 axes(0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1);
    for (int row = 0; const char* name : {"CoordAxis", "UpAxis", "FrontAxis"})
    {
        std::int32_t axis = row;
        std::int32_t sign = 1;
        if (scene.mMetaData)
        {
            scene.mMetaData->Get(name, axis);
            scene.mMetaData->Get(Format("{}Sign", name), sign);
        }
        if (axis < 0 || axis > 2)
            return BadInput("{}: its {} is {}, and must be 0, 1 or 2", file, name, axis);
        axes[row++][axis] = sign < 0 ? -1 : 1;
    }
    if (axes.Determinant() == 0)
        return BadInput("{}: its CoordAxis, UpAxis and FrontAxis must differ", file);
    return axes;
}

/// Parents come first. Joints are found by name, so a name that repeats gets a number.
Result<std::vector<const aiNode*>> ListFbxNodes(aiNode& root, std::string_view file)
{
    std::vector<const aiNode*> nodes;
    std::set<std::string> names;
    std::size_t parts = 0;
    for (std::vector<std::pair<aiNode*, std::size_t>> open{{&root, 0}}; !open.empty();)
    {
        const auto [node, depth] = open.back();
        open.pop_back();
        parts += node->mNumMeshes;
        if (nodes.size() == limits::Nodes || depth > limits::NodeDepth || parts > limits::Parts)
            return BadInput("{}: it passes a limit: {} nodes, {} deep, with {} placed meshes", file, limits::Nodes,
                            limits::NodeDepth, limits::Parts);
        while (!names.insert(node->mName.C_Str()).second)
            node->mName.Set(Format("{:.200}.{}", node->mName.C_Str(), nodes.size() + names.size()));
        nodes.push_back(node);
        for (unsigned child = node->mNumChildren; child > 0; --child)
            open.emplace_back(node->mChildren[child - 1], depth + 1);
    }
    return nodes;
}

Result<> CheckFbxSize(const aiScene& scene, std::string_view file)
{
    std::size_t triangles = 0;
    std::size_t vertices = 0;
    for (const aiMesh* mesh : std::span(scene.mMeshes, scene.mNumMeshes))
    {
        triangles += mesh->mNumFaces;
        vertices += mesh->mNumVertices;
    }
    if (triangles > limits::Triangles || vertices > limits::Vertices || scene.mNumMaterials > limits::Materials)
        return BadInput("{}: it passes a limit: {} triangles, {} vertices and {} materials", file, limits::Triangles,
                        limits::Vertices, limits::Materials);
    return {};
}

void ListFbxImages(const aiScene& scene, CheckedSource& source)
{
    for (const aiMaterial* material : std::span(scene.mMaterials, scene.mNumMaterials))
        for (int type = aiTextureType_DIFFUSE; type <= AI_TEXTURE_TYPE_MAX; ++type)
        {
            aiString name;
            if (material->GetTexture(static_cast<aiTextureType>(type), 0, &name) != aiReturn_SUCCESS ||
                name.length == 0)
                continue;
            const auto [entry, isNew] = source.images.try_emplace(name.C_Str(), name.C_Str());
            // With no height, the width is the size of an image file.
            if (const aiTexture* inside = scene.GetEmbeddedTexture(name.C_Str());
                isNew && inside && inside->mHeight == 0)
                entry->second = {name.C_Str(), true, {reinterpret_cast<const char*>(inside->pcData), inside->mWidth}};
        }
}
}

Result<> ImportFbx(ImportContext& context)
{
    const std::string& file = context.GetPath();
    CheckedSource source{.mainFile = "model.fbx", .smoothsMissingNormals = true};
    const std::string& bytes = source.files[source.mainFile] = LN_TRY(context.ReadModel());
    if (!bytes.starts_with("Kaydara FBX Binary") && !bytes.contains("FBXHeaderExtension"))
        return BadInput("{}: this is not FBX: {}", file,
                        bytes.starts_with("version https://git-lfs") ? "it is a Git LFS pointer; fetch the real file"
                                                                     : "it has no FBX header");

    SkippedParts skipped;
    Assimp::Importer importer;
    importer.SetPropertyBool(AI_CONFIG_IMPORT_FBX_PRESERVE_PIVOTS, false);
    importer.SetPropertyBool(AI_CONFIG_IMPORT_FBX_IGNORE_UP_DIRECTION, true);
    importer.SetPropertyBool(AI_CONFIG_IMPORT_FBX_READ_CAMERAS, false);
    importer.SetPropertyBool(AI_CONFIG_IMPORT_FBX_READ_LIGHTS, false);
    importer.SetPropertyBool(AI_CONFIG_IMPORT_NO_SKELETON_MESHES, true);
    // The units go into the vertices and keys, and not into a scale that whatever is attached to a joint would get.
    const aiScene& scene =
        *LN_TRY(ReadScene(importer, source, aiProcess_GlobalScale | aiProcess_ValidateDataStructure, file));
    for (const std::string& reason : skipped.reasons)
        context.Warn("{}: a damaged part is left out: {:.200}", file, reason);
    LN_TRY(CheckFbxSize(scene, file));
    scene.mRootNode->mTransformation = LN_TRY(GetFbxAxes(scene, file));
    LN_TRY(ReadFbxRig(scene, LN_TRY(ListFbxNodes(*scene.mRootNode, file)), context));
    ListFbxImages(scene, source);
    context.result.summary.materials = scene.mNumMaterials;
    LN_TRY(ConvertScene(scene, source, context));

    // In FBX a map takes the place of the colour, where in glTF it multiplies it.
    for (Material& material : context.result.model.materials)
        if (material.baseColorMap.texture >= 0)
            material.baseColor = {1, 1, 1, material.baseColor.a};
    return {};
}
}
