#include "src/ConvertScene.h"

#include "src/FinishMesh.h"
#include "src/Lods.h"
#include "src/MaterialConverter.h"
#include "src/SkinConverter.h"

#include <lantern/assets/detail/Pose.h>

#include <glm/gtc/packing.hpp>

#include <span>
#include <unordered_map>
#include <unordered_set>

namespace lantern
{
namespace
{
Vec3 ToVec3(const aiVector3D& vector)
{
    return {vector.x, vector.y, vector.z};
}

/// Assimp counts V from the bottom.
Vec2 GetUv(const aiMesh& mesh, unsigned set, unsigned index)
{
    if (!mesh.HasTextureCoords(set))
        return Vec2(0);
    return {mesh.mTextureCoords[set][index].x, 1 - mesh.mTextureCoords[set][index].y};
}

/// What the mesh lacks stays zero, for FinishMesh to make.
Vertex ConvertVertex(const aiMesh& mesh, unsigned index, const UvSets& uvSets)
{
    Vertex vertex{ToVec3(mesh.mVertices[index]), Vec3(0), Vec4(0)};
    if (mesh.HasNormals())
        vertex.normal = ToVec3(mesh.mNormals[index]);
    if (mesh.HasNormals() && mesh.HasTangentsAndBitangents())
    {
        const Vec3 tangent = ToVec3(mesh.mTangents[index]);
        vertex.tangent = {tangent, glm::dot(glm::cross(vertex.normal, tangent), ToVec3(mesh.mBitangents[index]))};
    }
    vertex.uv = GetUv(mesh, uvSets[0], index);
    vertex.uv2 = GetUv(mesh, uvSets[1], index);
    if (mesh.HasVertexColors(0))
    {
        const aiColor4D& color = mesh.mColors[0][index];
        const Vec4 channels(color.r, color.g, color.b, color.a);
        if (!glm::any(glm::isnan(channels)))
            vertex.color = glm::packUnorm4x8(channels);
    }
    return vertex;
}

class SceneConverter
{
public:
    SceneConverter(const aiScene& scene, const CheckedSource& source, ImportContext& context)
        : scene_(scene), source_(source), context_(context), model_(context.result.model), materials_(context, source)
    {
    }

    Result<> Run()
    {
        if (scene_.mRootNode)
            Visit(*scene_.mRootNode, Mat4(1));
        std::unordered_map<unsigned, std::optional<ConvertedMesh>> meshes;
        for (const ModelPart& placed : placements_)
        {
            const auto [entry, isNew] = meshes.try_emplace(placed.mesh);
            if (isNew)
                entry->second = AddMesh(*scene_.mMeshes[placed.mesh]);
            // A skin places its mesh, whatever node holds it.
            if (const auto& mesh = entry->second; mesh && (isNew || !mesh->isSkinned))
                model_.parts.push_back(mesh->isSkinned ? ModelPart{mesh->index}
                                                       : ModelPart{mesh->index, placed.transform, placed.joint});
        }
        if (model_.materials.empty())
            model_.materials.emplace_back();
        if (model_.rig.bindings.size() > Rig::MaxJoints)
            return BadInput("{}: its skins pass the limit of {} joints", context_.GetPath(), Rig::MaxJoints);
        FitBounds(model_);
        return {};
    }

private:
    struct ConvertedMesh
    {
        std::uint32_t index;
        bool isSkinned;
    };

    void Visit(const aiNode& node, const Mat4& parent)
    {
        const Mat4 transform = parent * ToMat4(node.mTransformation);
        for (const unsigned mesh : std::span(node.mMeshes, node.mNumMeshes))
            placements_.push_back({mesh, transform, skins_.FindJoint(node.mName)});
        for (const aiNode* child : std::span(node.mChildren, node.mNumChildren))
            Visit(*child, transform);
    }

    std::optional<ConvertedMesh> AddMesh(const aiMesh& from)
    {
        Mesh mesh;
        for (const aiFace& face : std::span(from.mFaces, from.mNumFaces))
            if (face.mNumIndices == 3)
                mesh.indices.insert(mesh.indices.end(), face.mIndices, face.mIndices + 3);
        if (mesh.indices.size() / 3 < from.mNumFaces)
            context_.Warn("{}: its points and lines are left out", context_.GetPath());
        if (mesh.indices.empty())
            return std::nullopt;
        if (!source_.hasNamedCopies || countedMeshes_.insert(from.mName.C_Str()).second)
            context_.result.summary.triangles += mesh.indices.size() / 3;

        const MaterialConverter::Converted& material = materials_.Convert(*scene_.mMaterials[from.mMaterialIndex]);
        mesh.material = material.index;
        mesh.vertices.reserve(from.mNumVertices);
        for (unsigned index = 0; index < from.mNumVertices; ++index)
            mesh.vertices.push_back(ConvertVertex(from, index, material.uvSets));
        mesh.weights = skins_.Convert(from);
        const bool isSkinned = !mesh.weights.empty();
        const Material& surface = model_.materials[mesh.material];
        FinishMesh(mesh, source_.smoothsMissingNormals,
                   surface.normalMap.texture < 0 ? surface.clearcoatNormalMap : surface.normalMap);
        AddLods(mesh);
        model_.meshes.push_back(std::move(mesh));
        return ConvertedMesh{static_cast<std::uint32_t>(model_.meshes.size() - 1), isSkinned};
    }

    const aiScene& scene_;
    const CheckedSource& source_;
    ImportContext& context_;
    Model& model_;
    MaterialConverter materials_;
    SkinConverter skins_{model_.rig};
    std::unordered_set<std::string> countedMeshes_;
    std::vector<ModelPart> placements_; ///< By assimp's mesh numbers.
};
}

Result<> ConvertScene(const aiScene& scene, const CheckedSource& source, ImportContext& context)
{
    LN_TRY(SceneConverter(scene, source, context).Run());
    const ModelSummary& summary = context.result.summary;
    if (summary.triangles == 0 && summary.clips.empty())
        return BadInput("{}: its scene holds no triangles and no clips", context.GetPath());
    return {};
}
}
