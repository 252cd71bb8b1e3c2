#include "src/CookedArchive.h"

#include <lantern/assets/detail/CookedModel.h>

namespace lantern
{
namespace
{
constexpr cooked::FileFormat ModelFormat{{'L', 'M', 'D', 'L'}, CookedModelVersion, "model"};
}

std::string WriteCookedModel(const Model& model)
{
    return cooked::Write(ModelFormat, model);
}

Result<Model> ReadCookedModel(std::string_view bytes, std::string_view file)
{
    return cooked::Read(ModelFormat, bytes, file, ValidateModel);
}
}
