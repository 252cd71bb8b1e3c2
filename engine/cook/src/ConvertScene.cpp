#include "src/ConvertScene.h"

#include "src/FinishMesh.h"
#include "src/MaterialConverter.h"

#include <glm/gtc/packing.hpp>

#include <span>
#include <unordered_map>

namespace lantern
{
namespace
{
Vec3 ToVec3(const aiVector3D& vector)
{
    return {vector.x, vector.y, vector.z};
}

Mat4 ToMat4(const aiMatrix4x4& m)
{
    return {m.a1, m.b1, m.c1, m.d1, m.a2, m.b2, m.c2, m.d2, m.a3, m.b3, m.c3, m.d3, m.a4, m.b4, m.c4, m.d4};
}

Vec2 MapUv(const aiVector3D& fromBottom, const UvMapping& mapping)
{
    const Vec2 uv = Vec2(fromBottom.x, 1 - fromBottom.y) * mapping.scale;
    if (mapping.rotation == 0)
        return uv + mapping.offset;
    const float sine = std::sin(mapping.rotation);
    const float cosine = std::cos(mapping.rotation);
    return Vec2(cosine * uv.x + sine * uv.y, cosine * uv.y - sine * uv.x) + mapping.offset;
}

/// What the mesh lacks stays zero, for FinishMesh to make.
Vertex ConvertVertex(const aiMesh& mesh, unsigned index, const UvMapping& mapping)
{
    Vertex vertex{ToVec3(mesh.mVertices[index]), Vec3(0), Vec4(0)};
    if (mesh.HasNormals())
        vertex.normal = ToVec3(mesh.mNormals[index]);
    if (mesh.HasNormals() && mesh.HasTangentsAndBitangents())
    {
        const Vec3 tangent = ToVec3(mesh.mTangents[index]);
        vertex.tangent = {tangent, glm::dot(glm::cross(vertex.normal, tangent), ToVec3(mesh.mBitangents[index]))};
    }
    if (mesh.HasTextureCoords(mapping.set))
        vertex.uv = MapUv(mesh.mTextureCoords[mapping.set][index], mapping);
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

    void Run()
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
                AddPart({mesh->index, mesh->isSkinned ? Mat4(1) : placed.transform});
        }
        if (model_.materials.empty())
            model_.materials.emplace_back();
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
        nodeTransforms_.emplace(node.mName.C_Str(), transform);
        for (const unsigned mesh : std::span(node.mMeshes, node.mNumMeshes))
            placements_.push_back({mesh, transform});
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
        context_.result.summary.triangles += mesh.indices.size() / 3;

        const MaterialConverter::Converted& material = materials_.Convert(*scene_.mMaterials[from.mMaterialIndex]);
        mesh.material = material.index;
        mesh.vertices.reserve(from.mNumVertices);
        for (unsigned index = 0; index < from.mNumVertices; ++index)
            mesh.vertices.push_back(ConvertVertex(from, index, material.mapping.value_or({})));
        const bool isSkinned = ApplySkin(from, mesh.vertices);
        FinishMesh(mesh, source_.smoothsMissingNormals);
        model_.meshes.push_back(std::move(mesh));
        return ConvertedMesh{static_cast<std::uint32_t>(model_.meshes.size() - 1), isSkinned};
    }

    /// Moves the vertices to where their joints rest. False if no joint holds any.
    bool ApplySkin(const aiMesh& from, std::vector<Vertex>& vertices) const
    {
        std::vector<Mat4> sums(from.HasBones() ? vertices.size() : 0, Mat4(0));
        for (const aiBone* bone : std::span(from.mBones, from.mNumBones))
        {
            const auto joint = nodeTransforms_.find(bone->mName.C_Str());
            const Mat4 pose = joint == nodeTransforms_.end() ? Mat4(1) : joint->second * ToMat4(bone->mOffsetMatrix);
            for (const aiVertexWeight& weight : std::span(bone->mWeights, bone->mNumWeights))
                if (weight.mVertexId < sums.size())
                    sums[weight.mVertexId] += pose * weight.mWeight;
        }

        bool isSkinned = false;
        for (std::size_t index = 0; index < sums.size(); ++index)
        {
            const float totalWeight = sums[index][3][3];
            if (totalWeight <= 0)
                continue;
            isSkinned = true;
            const Mat4 pose = sums[index] / totalWeight;
            Vertex& vertex = vertices[index];
            vertex.position = pose * Vec4(vertex.position, 1);
            vertex.normal = glm::transpose(glm::inverse(glm::mat3(pose))) * vertex.normal;
            vertex.tangent = {glm::mat3(pose) * Vec3(vertex.tangent), vertex.tangent.w};
        }
        return isSkinned;
    }

    void AddPart(const ModelPart& part)
    {
        model_.parts.push_back(part);
        const Bounds& bounds = model_.meshes[part.mesh].bounds;
        for (int corner = 0; corner < 8; ++corner)
        {
            const glm::bvec3 isHigh((corner & 1) != 0, (corner & 2) != 0, (corner & 4) != 0);
            model_.bounds.Add(part.transform * Vec4(glm::mix(bounds.min, bounds.max, isHigh), 1));
        }
    }

    const aiScene& scene_;
    const CheckedSource& source_;
    ImportContext& context_;
    Model& model_;
    MaterialConverter materials_;
    std::vector<ModelPart> placements_; ///< By assimp's mesh numbers.
    std::unordered_map<std::string_view, Mat4> nodeTransforms_;
};
}

Result<> ConvertScene(const aiScene& scene, const CheckedSource& source, ImportContext& context)
{
    SceneConverter(scene, source, context).Run();
    ModelSummary& summary = context.result.summary;
    for (const aiAnimation* clip : std::span(scene.mAnimations, scene.mNumAnimations))
    {
        const double seconds = clip->mTicksPerSecond > 0 ? clip->mDuration / clip->mTicksPerSecond : 0;
        if (!std::isfinite(seconds))
            return BadInput("{}: the length of the clip '{}' is not finite", context.GetPath(), clip->mName.C_Str());
        summary.clips.push_back({clip->mName.C_Str(), seconds});
    }
    if (summary.triangles == 0 && summary.clips.empty())
        return BadInput("{}: its scene holds no triangles and no clips", context.GetPath());
    return {};
}
}
