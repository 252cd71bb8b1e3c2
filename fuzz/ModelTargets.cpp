// Whatever the reader of cooked models accepts must be safe to pose and to skin.
#include "Targets.h"
#include "tests/SampleModel.h"

#include <lantern/assets/CookedModel.h>
#include <lantern/assets/Pose.h>

#include <xxhash.h>

namespace lantern::fuzz
{
namespace
{
/// The magic and the version, and then the size and the checksum.
constexpr std::size_t ModelTagSize = 8;
constexpr std::size_t ModelHeaderSize = 24;

void PlayEveryClip(const Model& model)
{
    const Rig& rig = model.rig;
    std::vector<Transform> pose(rig.joints.size());
    std::vector<Mat4> composed = GetRestPose(rig);
    for (const Clip& clip : rig.clips)
        for (const float phase : {0.F, 0.4F, 1.F})
        {
            SampleClip(rig, clip, clip.seconds * phase, pose);
            ComposePose(rig, pose, composed);
            if (!rig.joints.empty())
                std::ignore = SampleJoint(rig, clip, clip.seconds * phase, static_cast<int>(rig.root));
        }
    for (const ModelPart& part : model.parts)
        std::ignore = PlaceVertices(model, part, composed);
}

// The input is what follows the header, which no mutation would get past.
void RunCookedModel(std::string_view input)
{
    static const std::string tag = WriteCookedModel({}).substr(0, ModelTagSize);
    const std::uint64_t seal[] = {input.size(), XXH3_64bits(input.data(), input.size())};
    const std::string file = tag + std::string(reinterpret_cast<const char*>(seal), sizeof(seal)) + std::string(input);
    if (const Result<Model> model = ReadCookedModel(file, "Fuzzed.lmodel"))
        PlayEveryClip(*model);
    else
        LN_VERIFY(model.error().message.starts_with("Fuzzed.lmodel: ") && !model.error().message.contains("checksum"),
                  "{}", model.error().message);
}

Inputs MakeModelSeeds()
{
    Model model = MakeSampleModel();
    model.parts.front().joint = 1;
    model.rig.clips.push_back(
        {"Turn",
         1,
         {{0, Channel::Property::Location, Channel::Curve::Cubic, {0, 1}, std::vector<Vec4>(6, Vec4(1))},
          {1, Channel::Property::Rotation, Channel::Curve::Linear, {0, 1}, {{0, 0, 0, 1}, {0, 1, 0, 0}}}}});
    const std::string file = WriteCookedModel(model);
    Must(ReadCookedModel(file, "the seed"));
    return {file.substr(ModelHeaderSize)};
}
}

const Target CookedModels{"cooked-model", RunCookedModel, MakeModelSeeds};
}
