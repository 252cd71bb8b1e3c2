#pragma once

#include <lantern/assets/Rig.h>

#include <assimp/mesh.h>

#include <unordered_map>

namespace lantern
{
inline Mat4 ToMat4(const aiMatrix4x4& m)
{
    return {m.a1, m.b1, m.c1, m.d1, m.a2, m.b2, m.c2, m.d2, m.a3, m.b3, m.c3, m.d3, m.a4, m.b4, m.c4, m.d4};
}

/// Ties assimp's nodes and bones to a rig's joints, and adds the bindings that meshes use, each once.
class SkinConverter
{
public:
    explicit SkinConverter(Rig& rig);

    /// -1 for a node that is no joint.
    [[nodiscard]] int FindJoint(const aiString& node) const;
    /// Empty if no joint holds any of its vertices.
    [[nodiscard]] std::vector<VertexWeights> Convert(const aiMesh& mesh);

private:
    std::uint16_t Bind(std::uint32_t joint, const Mat4& meshToJoint);

    Rig& rig_;
    std::unordered_map<std::string_view, int> joints_;
    std::unordered_multimap<std::uint32_t, std::size_t> bindingsByJoint_;
};
}
