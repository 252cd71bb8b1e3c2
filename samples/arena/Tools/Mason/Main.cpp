// Makes Arena's models: lantern-mason samples/arena/Content
#include "Kit.h"

#include <lantern/core/Files.h>
#include <lantern/core/Log.h>
#include <lantern/core/Text.h>

using namespace lantern;

namespace
{
Result<> WriteModels(int count, char** arguments)
{
    if (count != 2 || !IsFolder(arguments[1]))
        return BadInput("name the content folder, as in: lantern-mason samples/arena/Content");
    const std::string folder = JoinPath(arguments[1], "Models");
    LN_TRY(CreateFolders(folder));
    for (const auto make :
         {mason::MakeWalls, mason::MakeSkyline, mason::MakeLanterns, mason::MakePlants, mason::MakeProps})
    {
        for (const auto& [name, model] : make())
        {
            LN_TRY(WriteFile(JoinPath(folder, name + ".glb"), LN_TRY(mason::EncodeGlb(model))));
            LogInfo("{} has the slots {}", name, Join(mason::ListSlots(model), ", "));
        }
    }
    return {};
}
}

int main(int count, char** arguments)
{
    const Result<> written = WriteModels(count, arguments);
    if (!written)
        LogError("{}", written.error().message);
    return written ? 0 : static_cast<int>(written.error().kind);
}
