#include "src/viewport/Outline.h"

#include "src/gui/Widgets.h"

#include <map>

namespace lantern::editor
{
void PaintWorldLine(const Lens& lens, Vec3 from, Vec3 to, std::uint32_t color, float thickness)
{
    constexpr float Near = Camera::NearDistance * 1.1F;
    if (lens.GetDepth(from) < lens.GetDepth(to))
        std::swap(from, to);
    if (lens.GetDepth(from) <= Near)
        return;
    if (lens.GetDepth(to) < Near)
        to = glm::mix(from, to, (lens.GetDepth(from) - Near) / (lens.GetDepth(from) - lens.GetDepth(to)));
    if (const auto [first, second] = std::pair(lens.Project(from), lens.Project(to)); first && second)
        ImGui::GetWindowDrawList()->AddLine(ToIm(*first), ToIm(*second), color, Scaled(thickness));
}

// Vertices are split where normals or UVs jump, so neighbours are found by their places.
std::vector<Outline::Edge> Outline::FindEdges(const Model& model)
{
    std::vector<Edge> edges;
    std::map<std::array<float, 6>, std::size_t> open;
    for (const ModelPart& part : model.parts)
    {
        const Mesh& mesh = model.meshes[part.mesh];
        const auto place = [&](std::size_t index) {
            return Vec3(part.transform * Vec4(mesh.vertices[mesh.indices[index]].position, 1));
        };
        const auto toKey = [](Vec3 a, Vec3 b) {
            a = glm::round(a * 1e4F);
            b = glm::round(b * 1e4F);
            return std::array{a.x, a.y, a.z, b.x, b.y, b.z};
        };
        for (std::size_t first = 0; first + 2 < mesh.indices.size(); first += 3)
        {
            const Vec3 normal = glm::cross(place(first + 1) - place(first), place(first + 2) - place(first));
            for (std::size_t corner = 0; corner < 3 && normal != Vec3(0); ++corner)
            {
                const Vec3 from = place(first + corner);
                const Vec3 to = place(first + (corner + 1) % 3);
                if (const auto twin = open.extract(toKey(to, from)))
                    edges[twin.mapped()].otherNormal = normal;
                else if (open.emplace(toKey(from, to), edges.size()).second)
                    edges.push_back({from, to, normal, -normal});
            }
        }
    }
    return edges;
}

void Outline::Draw(const Lens& lens, const Actor& actor, std::uint32_t color)
{
    std::erase_if(byModel_, [](const auto& each) { return each.second.model.expired(); });
    for (const MeshComponent* mesh : actor.FindComponents<MeshComponent>())
    {
        const std::shared_ptr<const Model> model = FindModel(*mesh, actor.GetServices());
        if (!model)
            continue;
        const Mat4 transform = mesh->GetWorldTransform().ToMatrix();
        std::size_t edgeCount = 0;
        for (const ModelPart& part : model->parts)
            edgeCount += model->meshes[part.mesh].indices.size() / 2;
        if (edgeCount > edgesLeft_)
        {
            const std::array<Vec3, 8> corners = ListCorners(model->bounds, transform);
            for (unsigned corner = 0; corner < corners.size(); ++corner)
                for (const unsigned bit : {1U, 2U, 4U})
                    if ((corner & bit) == 0)
                        PaintWorldLine(lens, corners[corner], corners[corner | bit], color, 1.5F);
            continue;
        }
        edgesLeft_ -= edgeCount;
        if (!byModel_.contains(model.get()))
            byModel_[model.get()] = {model, FindEdges(*model)};
        const Vec3 eye = glm::inverse(transform) * Vec4(lens.GetEye(), 1);
        for (const Edge& edge : byModel_[model.get()].edges)
            if ((glm::dot(edge.normal, eye - edge.from) > 0) != (glm::dot(edge.otherNormal, eye - edge.from) > 0))
                PaintWorldLine(lens, transform * Vec4(edge.from, 1), transform * Vec4(edge.to, 1), color,
                               edgeCount > 3000 ? 1 : 2);
    }
}
}
