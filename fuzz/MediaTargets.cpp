// Whatever the readers of cooked textures and sounds accept must hold all that it claims.
#include "SealCooked.h"
#include "Targets.h"
#include "tests/SampleModel.h"

#include <lantern/assets/detail/CookedMedia.h>

namespace lantern::fuzz
{
namespace
{
void RunCookedTexture(std::string_view input)
{
    const Result<Texture> texture = ReadCookedTexture(SealCooked(WriteCookedTexture({}), input), "Fuzzed");
    if (!texture)
        return CheckCookedRefusal(texture.error());
    std::size_t size = 0;
    for (std::uint32_t mip = 0; mip < texture->mipCount; ++mip)
        size += std::size_t{4} * std::max(texture->width >> mip, 1U) * std::max(texture->height >> mip, 1U);
    LN_VERIFY(size > 0 && size == texture->pixels.size(), "{} bytes of mips in {}", size, texture->pixels.size());
}

void RunCookedSound(std::string_view input)
{
    const std::string file = SealCooked(WriteCookedSound({}), input);
    const Result<Sound> sound = ReadCookedSound(file, "Fuzzed");
    if (!sound)
        return CheckCookedRefusal(sound.error());
    LN_VERIFY(sound->GetSeconds() > 0 &&
                  sound->samples.size() == (sound->IsStreamed() ? 0 : sound->CountFrames() * sound->channels),
              "it is not whole frames");
    LN_VERIFY(WriteCookedSound(*sound) == file, "it is written back differently");
}

Inputs MakeTextureSeeds()
{
    return {WriteCookedTexture(MakeSampleModel().textures.front()).substr(CookedHeaderSize)};
}

Inputs MakeSoundSeeds()
{
    return {WriteCookedSound({44'100, 2, {1, -1, 300, -300}}).substr(CookedHeaderSize),
            WriteCookedSound({44'100, 2, {}, {1, 2, 3}, 500}).substr(CookedHeaderSize)};
}
}

const Target CookedTextures{"cooked-texture", RunCookedTexture, MakeTextureSeeds};
const Target CookedSounds{"cooked-sound", RunCookedSound, MakeSoundSeeds};
}
