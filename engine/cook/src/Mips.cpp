#include "src/Images.h"

#include <glm/gtc/packing.hpp>

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstring>

namespace lantern
{
namespace
{
/// Between stored bytes and the values that may be averaged.
class ColorCurve
{
public:
    explicit ColorCurve(bool isSrgb)
    {
        for (std::size_t byte = 0; byte < decoded_.size(); ++byte)
        {
            const float value = static_cast<float>(byte) / 255;
            decoded_[byte] = !isSrgb             ? value
                             : value <= 0.04045F ? value / 12.92F
                                                 : std::pow((value + 0.055F) / 1.055F, 2.4F);
        }
        std::size_t nearest = 0;
        for (std::size_t step = 0; step <= Steps; ++step)
        {
            while (nearest < 255 && static_cast<float>(step) / Steps > (decoded_[nearest] + decoded_[nearest + 1]) / 2)
                ++nearest;
            encoded_[step] = static_cast<std::uint8_t>(nearest);
        }
    }

    [[nodiscard]] Vec3 Decode(const std::uint8_t* pixel) const
    {
        return {decoded_[pixel[0]], decoded_[pixel[1]], decoded_[pixel[2]]};
    }
    [[nodiscard]] std::uint8_t Encode(float value) const
    {
        return encoded_[(static_cast<std::size_t>(std::min(value, 1.F) * Steps * 2) + 1) / 2];
    }

private:
    static constexpr std::size_t Steps = 16384;
    std::array<float, 256> decoded_{};
    std::array<std::uint8_t, Steps + 1> encoded_{};
};

glm::uvec2 GetMipSize(const Texture& texture, std::uint32_t mip)
{
    return glm::max(glm::uvec2(texture.width, texture.height) >> mip, 1U);
}

/// Where the pixels end that a smaller mip's pixel covers. On an odd side, the last one covers three.
glm::uvec2 GetCoveredEnd(glm::uvec2 pixel, glm::uvec2 fromSize, glm::uvec2 toSize)
{
    return glm::mix(pixel * 2U + 2U, fromSize, glm::equal(pixel + 1U, toSize));
}

void ShrinkHdr(const std::uint8_t* from, glm::uvec2 fromSize, std::uint8_t* to, glm::uvec2 toSize)
{
    for (std::uint32_t y = 0; y < toSize.y; ++y)
        for (std::uint32_t x = 0; x < toSize.x; ++x, to += 4)
        {
            const glm::uvec2 end = GetCoveredEnd({x, y}, fromSize, toSize);
            std::uint32_t packed = 0;
            Vec4 sum(0);
            for (std::uint32_t row = y * 2; row < end.y; ++row)
                for (std::uint32_t column = x * 2; column < end.x; ++column)
                {
                    std::memcpy(&packed, from + (std::size_t{row} * fromSize.x + column) * 4, sizeof(packed));
                    sum += Vec4(glm::unpackF3x9_E1x5(packed), 1);
                }
            packed = glm::packF3x9_E1x5(Vec3(sum) / sum.w);
            std::memcpy(to, &packed, sizeof(packed));
        }
}

void Shrink(const std::uint8_t* from, glm::uvec2 fromSize, std::uint8_t* to, glm::uvec2 toSize, bool isSrgb)
{
    static const ColorCurve Curves[] = {ColorCurve(false), ColorCurve(true)};
    const ColorCurve& curve = Curves[isSrgb ? 1 : 0];
    for (std::uint32_t y = 0; y < toSize.y; ++y)
        for (std::uint32_t x = 0; x < toSize.x; ++x, to += 4)
        {
            const glm::uvec2 begin(x * 2, y * 2);
            const glm::uvec2 end = GetCoveredEnd({x, y}, fromSize, toSize);
            Vec4 sum(0);
            std::uint32_t alphaSum = 0;
            for (std::uint32_t row = begin.y; row < end.y; ++row)
                for (std::uint32_t column = begin.x; column < end.x; ++column)
                {
                    // The colour of a clear pixel is never seen, so it must not bleed into a cut-out's edge.
                    const std::uint8_t* pixel = from + (std::size_t{row} * fromSize.x + column) * 4;
                    sum += Vec4(curve.Decode(pixel), 1) * (isSrgb ? pixel[3] + 0.01F : 1);
                    alphaSum += pixel[3];
                }
            const std::uint32_t count = (end.x - begin.x) * (end.y - begin.y);
            for (int channel = 0; channel < 3; ++channel)
                to[channel] = curve.Encode(sum[channel] / sum.w);
            to[3] = static_cast<std::uint8_t>((alphaSum + count / 2) / count);
        }
}
}

void AddMips(Texture& texture)
{
    texture.mipCount = std::bit_width(std::max(texture.width, texture.height));
    std::vector<std::size_t> offsets{0};
    for (std::uint32_t mip = 0; mip < texture.mipCount; ++mip)
        offsets.push_back(offsets.back() + std::size_t{4} * GetMipSize(texture, mip).x * GetMipSize(texture, mip).y);
    texture.pixels.reserve(offsets.back());
    texture.pixels.resize(offsets.back());
    for (std::uint32_t mip = 1; mip < texture.mipCount; ++mip)
    {
        const std::uint8_t* from = &texture.pixels[offsets[mip - 1]];
        std::uint8_t* to = &texture.pixels[offsets[mip]];
        if (texture.isHdr)
            ShrinkHdr(from, GetMipSize(texture, mip - 1), to, GetMipSize(texture, mip));
        else
            Shrink(from, GetMipSize(texture, mip - 1), to, GetMipSize(texture, mip), texture.isSrgb);
    }
}
}
