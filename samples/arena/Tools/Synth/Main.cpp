// Makes Arena's sounds and music: lantern-synth samples/arena/Content
#include "Pieces.h"

#include <lantern/core/Files.h>
#include <lantern/core/Log.h>

using namespace lantern;

namespace
{
Result<> WriteSounds(int count, char** arguments)
{
    if (count != 2 || !IsFolder(arguments[1]))
        return BadInput("name the content folder, as in: lantern-synth samples/arena/Content");
    const std::string folder = JoinPath(arguments[1], "Sounds");
    LN_TRY(CreateFolders(folder));
    for (const auto& [name, track] : synth::MakeEffects())
        LN_TRY(track.Save(JoinPath(folder, name)));
    return synth::MakeDusk().Save(JoinPath(folder, "Dusk"));
}
}

int main(int count, char** arguments)
{
    const Result<> written = WriteSounds(count, arguments);
    if (!written)
        LogError("{}", written.error().message);
    return written ? 0 : static_cast<int>(written.error().kind);
}
