#include "src/content/Thumbnail.h"

#include "src/documents/Document.h"
#include "src/stage/Geometry.h"

#include <lantern/assets/AssetManager.h>
#include <lantern/assets/Primitives.h>
#include <lantern/assets/detail/MaterialAsset.h>
#include <lantern/core/Files.h>
#include <lantern/object/ClassRegistry.h>

#include <glm/gtc/packing.hpp>

namespace lantern::editor
{
namespace
{
constexpr float Gamma = 2.2F;

Vec4 SampleLinear(const Texture& texture, Vec2 uv)
{
    if (texture.pixels.empty() || !std::isfinite(uv.x + uv.y))
        return Vec4(1);
    const glm::uvec2 size(texture.width, texture.height);
    const glm::uvec2 at = glm::min(glm::uvec2(glm::fract(uv) * Vec2(size)), size - 1U);
    std::uint32_t texel = 0;
    std::memcpy(&texel, &texture.pixels[(std::size_t{at.y} * size.x + at.x) * 4], 4);
    const Vec4 color = glm::unpackUnorm4x8(texel);
    return texture.isHdr ? Vec4(glm::unpackF3x9_E1x5(texel), 1) : Vec4(glm::pow(Vec3(color), Vec3(Gamma)), color.a);
}

std::uint32_t ToPixel(const Vec4& linear)
{
    return glm::packUnorm4x8(
        Vec4(glm::pow(glm::clamp(Vec3(linear), 0.0F, 1.0F), Vec3(1 / Gamma)) * linear.a, linear.a));
}

struct ShownModel
{
    std::shared_ptr<const Model> model;
    Mat4 transform{1};
    Color tint;
    std::shared_ptr<const MaterialAsset> material;
};

class Rasterizer
{
public:
    std::vector<std::uint32_t> Draw(std::span<const ShownModel> shown)
    {
        const Mat4 turn = glm::mat4_cast(glm::conjugate(RotationFromDegrees({-25, 35, 0})));
        Bounds seen;
        for (const ShownModel& each : shown)
            for (const ModelPart& part : each.model->parts)
                for (const Vertex& vertex : each.model->meshes[part.mesh].vertices)
                    seen.Add(turn * (each.transform * (part.transform * Vec4(vertex.position, 1))));
        if (seen.IsEmpty())
            return {};
        const float scale = 0.92F * ThumbnailSize / std::max({seen.GetSize().x, seen.GetSize().y, 1e-6F});
        const Mat4 fit =
            Transform{Vec3(ThumbnailSize / 2, ThumbnailSize / 2, 0), {1, 0, 0, 0}, {scale, -scale, scale}}.ToMatrix() *
            Transform{-seen.GetCenter()}.ToMatrix() * turn;
        for (const ShownModel& each : shown)
            for (const ModelPart& part : each.model->parts)
                DrawMesh(each, each.model->meshes[part.mesh], fit * each.transform * part.transform);
        return std::move(pixels_);
    }

private:
    void DrawMesh(const ShownModel& shown, const Mesh& mesh, const Mat4& toPixels)
    {
        const Material& surface = shown.material ? shown.material->surface : shown.model->materials[mesh.material];
        const int map = surface.baseColorMap.texture;
        const Texture* texture = map < 0          ? nullptr
                                 : shown.material ? shown.material->textures[map].get()
                                                  : &shown.model->textures[map];
        const Vec3 base = Vec3(surface.baseColor.r, surface.baseColor.g, surface.baseColor.b) *
                          Vec3(shown.tint.r, shown.tint.g, shown.tint.b);
        for (std::size_t first = 0; first + 2 < mesh.indices.size(); first += 3)
        {
            const auto get = [&](int corner) -> const Vertex& { return mesh.vertices[mesh.indices[first + corner]]; };
            const glm::mat3 corners(toPixels * Vec4(get(0).position, 1), toPixels * Vec4(get(1).position, 1),
                                    toPixels * Vec4(get(2).position, 1));
            FillTriangle(corners, [&](const Vec3& weights) {
                const auto blend = [&](const auto& read) {
                    return read(get(0)) * weights.x + read(get(1)) * weights.y + read(get(2)) * weights.z;
                };
                const Vec4 texel = texture ? SampleLinear(*texture, blend([](const Vertex& each) { return each.uv; }) *
                                                                        surface.baseColorMap.scale)
                                           : Vec4(1);
                const Vec3 normal =
                    NormalizeOrZero(toPixels * Vec4(blend([](const Vertex& each) { return each.normal; }), 0));
                const float light =
                    0.18F +
                    0.72F * std::max(glm::dot(normal.z < 0 ? -normal : normal, Vec3(-0.4F, -0.65F, 0.65F)), 0.0F);
                const Vec3 color =
                    base * Vec3(texel * blend([](const Vertex& each) { return glm::unpackUnorm4x8(each.color); }));
                return Vec4(color * light, surface.alphaMode == AlphaMode::Opaque ? 1 : texel.a);
            });
        }
    }

    void FillTriangle(const glm::mat3& corners, FunctionRef<Vec4(const Vec3& weights)> shade)
    {
        const auto cross = [](Vec2 a, Vec2 b) { return a.x * b.y - a.y * b.x; };
        const Vec2 a(corners[0]);
        const Vec2 b(corners[1]);
        const Vec2 c(corners[2]);
        const float area = cross(b - a, c - a);
        if (!std::isnormal(area))
            return;
        const glm::ivec2 least(glm::clamp(glm::min(a, glm::min(b, c)), 0.0F, ThumbnailSize - 1.0F));
        const glm::ivec2 most(glm::clamp(glm::max(a, glm::max(b, c)), 0.0F, ThumbnailSize - 1.0F));
        for (int y = least.y; y <= most.y; ++y)
            for (int x = least.x; x <= most.x; ++x)
            {
                const Vec2 point = Vec2(x, y) + 0.5F;
                const Vec3 weights =
                    Vec3(cross(b - point, c - point), cross(c - point, a - point), cross(a - point, b - point)) / area;
                const float depth = (corners * weights).z;
                const int index = y * ThumbnailSize + x;
                if (std::min({weights.x, weights.y, weights.z}) < 0 || depth <= depths_[index])
                    continue;
                if (const Vec4 color = shade(weights); color.a > 0.3F)
                {
                    depths_[index] = depth;
                    pixels_[index] = ToPixel(Vec4(Vec3(color), 1));
                }
            }
    }

    std::vector<std::uint32_t> pixels_ = std::vector<std::uint32_t>(ThumbnailSize * ThumbnailSize);
    std::vector<float> depths_ = std::vector<float>(ThumbnailSize * ThumbnailSize, -INFINITY);
};

std::vector<std::uint32_t> ShrinkImage(const Texture& texture)
{
    constexpr int Taps = 3;
    const Vec2 size(texture.width, texture.height);
    std::vector<std::uint32_t> pixels(ThumbnailSize * ThumbnailSize);
    for (int index = 0; std::uint32_t& pixel : pixels)
    {
        const glm::ivec2 at(index % ThumbnailSize, index / ThumbnailSize);
        ++index;
        Vec4 sum(0);
        for (int tap = 0; tap < Taps * Taps; ++tap)
        {
            const Vec2 point = Vec2(at) + (Vec2(glm::ivec2(tap % Taps, tap / Taps)) + 0.5F) / float{Taps};
            const Vec2 uv = (point / float{ThumbnailSize} - 0.5F) * std::max(size.x, size.y) / size + 0.5F;
            sum += uv == glm::clamp(uv, 0.0F, 1.0F) ? SampleLinear(texture, uv) : Vec4(0);
        }
        pixel = ToPixel(sum / float{Taps * Taps});
    }
    return pixels;
}
}

std::vector<std::uint32_t> DrawThumbnail(const Services& services, const std::string& path)
{
    auto& assets = services.Get<AssetManager>();
    std::vector<ShownModel> shown;
    if (FindAssetKind(path) == AssetKind::Texture)
        return assets.LoadTexture(path)
            .transform([](const auto& texture) { return ShrinkImage(*texture); })
            .value_or({});
    if (FindAssetKind(path) == AssetKind::Model)
        shown.push_back({assets.LoadModel(path).value_or(nullptr)});
    if (const auto material =
            FindDocumentKind(path) == DocumentKind::Material ? assets.LoadMaterial(path).value_or(nullptr) : nullptr)
        shown.push_back({.model = assets.LoadModel(shapes::Sphere).value_or(nullptr), .material = material});
    if (FindDocumentKind(path) == DocumentKind::Blueprint)
        if (const Result<const Class*> type = services.Get<ClassRegistry>().Resolve(GetStem(path), ClassOf<Actor>()))
            for (const MeshComponent* mesh :
                 static_cast<const Actor&>((*type)->GetDefaults()).FindComponents<MeshComponent>())
                shown.push_back({FindModel(*mesh, services), mesh->GetWorldTransform().ToMatrix(), mesh->GetColor(),
                                 mesh->GetMaterial().IsEmpty()
                                     ? nullptr
                                     : assets.LoadMaterial(mesh->GetMaterial().GetText()).value_or(nullptr)});
    std::erase_if(shown, [](const ShownModel& each) { return !each.model; });
    return Rasterizer().Draw(shown);
}
}
