#pragma once

#include <lantern/assets/Sound.h>
#include <lantern/core/Result.h>

#include <string_view>

namespace lantern
{
/// WAV, Ogg Vorbis or FLAC, told apart by content. The result is valid, and a stream if it is long.
Result<Sound> ImportSound(std::string_view bytes);
}
