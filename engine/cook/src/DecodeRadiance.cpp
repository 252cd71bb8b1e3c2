#include "src/Images.h"

#include <lantern/core/Text.h>

#include <glm/gtc/packing.hpp>

#include <charconv>
#include <cmath>
#include <cstring>
#include <span>

namespace lantern
{
namespace
{
class RadianceDecoder
{
public:
    explicit RadianceDecoder(std::string_view bytes) : rest_(bytes) {}

    Result<Texture> Decode()
    {
        Texture texture = LN_TRY(ReadHeader());
        texture.isHdr = true;
        const std::size_t rowSize = std::size_t{4} * texture.width;
        for (std::uint32_t row = 0; row < texture.height; ++row)
        {
            const std::span pixels =
                std::span(texture.pixels).subspan((isBottomUp_ ? texture.height - 1 - row : row) * rowSize, rowSize);
            if (!ReadRow(pixels))
                return BadInput("the picture's row {} is damaged or cut short", row + 1);
            for (std::size_t at = 0; at < rowSize; at += 4)
                Repack(&pixels[at]);
        }
        return texture;
    }

private:
    static void Repack(std::uint8_t* pixel)
    {
        const float unit = pixel[3] == 0 ? 0 : std::ldexp(1.F, pixel[3] - (128 + 8));
        const std::uint32_t packed = glm::packF3x9_E1x5(Vec3(pixel[0], pixel[1], pixel[2]) * unit);
        std::memcpy(pixel, &packed, sizeof(packed));
    }

    static bool ReadSide(std::string_view text, std::uint32_t& side)
    {
        const auto [end, problem] = std::from_chars(text.data(), text.data() + text.size(), side);
        return problem == std::errc() && end == text.data() + text.size();
    }

    static std::size_t GetLeastRowSize(std::size_t width)
    {
        constexpr std::size_t LongestRun = 127;
        return width < 8 ? 4 * width : 4 + 8 * ((width + LongestRun - 1) / LongestRun);
    }

    std::string_view TakeLine()
    {
        const std::string_view line = rest_.substr(0, rest_.find('\n'));
        rest_.remove_prefix(std::min(line.size() + 1, rest_.size()));
        return Trim(line);
    }

    Result<Texture> ReadHeader()
    {
        if (!TakeLine().starts_with("#?"))
            return BadInput("it is not a Radiance picture");
        for (std::string_view line = TakeLine(); !line.empty(); line = TakeLine())
            if (line.starts_with("FORMAT=") && !line.ends_with("32-bit_rle_rgbe"))
                return BadInput("it has '{:.40}', and only RGBE can be read", line);

        constexpr std::size_t LongestSizeLine = 40;
        const std::string_view line = TakeLine().substr(0, LongestSizeLine);
        const std::vector<std::string_view> words = Split(line, ' ');
        std::uint32_t width = 0;
        std::uint32_t height = 0;
        if (words.size() != 4 || (words[0] != "-Y" && words[0] != "+Y") || words[2] != "+X" ||
            !ReadSide(words[1], height) || !ReadSide(words[3], width))
            return BadInput("the picture's size must be like '-Y 1024 +X 2048'");
        isBottomUp_ = words[0] == "+Y";
        // So that a few bytes cannot claim a large picture's memory.
        if (std::max(width, height) <= MaxTextureSize && rest_.size() < height * GetLeastRowSize(width))
            return BadInput("the picture is cut short: {} bytes cannot hold {} by {} pixels", rest_.size(), width,
                            height);
        return MakeBlankTexture(width, height);
    }

    [[nodiscard]] std::uint8_t Peek(std::size_t at) const { return static_cast<std::uint8_t>(rest_[at]); }

    /// A row is plain pixels, or its width and then each of the four channels in runs.
    bool ReadRow(std::span<std::uint8_t> pixels)
    {
        const std::size_t width = pixels.size() / 4;
        if (width < 8 || rest_.size() < 4 || Peek(0) != 2 || Peek(1) != 2 || Peek(2) >= 128)
        {
            if (rest_.size() < pixels.size())
                return false;
            std::memcpy(pixels.data(), rest_.data(), pixels.size());
            rest_.remove_prefix(pixels.size());
            return true;
        }
        if (Peek(2) * 256U + Peek(3) != width)
            return false;
        rest_.remove_prefix(4);
        for (std::size_t channel = 0; channel < 4; ++channel)
            for (std::size_t x = 0; x < width;)
            {
                if (rest_.empty())
                    return false;
                const bool repeats = Peek(0) > 128;
                const std::size_t count = repeats ? Peek(0) - 128 : Peek(0);
                const std::size_t size = 1 + (repeats ? 1 : count);
                if (count == 0 || count > width - x || size > rest_.size())
                    return false;
                for (std::size_t step = 0; step < count; ++step, ++x)
                    pixels[x * 4 + channel] = Peek(repeats ? 1 : 1 + step);
                rest_.remove_prefix(size);
            }
        return true;
    }

    std::string_view rest_;
    bool isBottomUp_ = false;
};
}

Result<Texture> DecodeRadiance(std::string_view bytes)
{
    return RadianceDecoder(bytes).Decode();
}
}
