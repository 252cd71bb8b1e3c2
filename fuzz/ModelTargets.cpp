// Whatever the reader of cooked models accepts must be safe to pose and to skin.
#include "SealCooked.h"
#include "Targets.h"
#include "tests/SampleModel.h"

#include <lantern/assets/detail/CookedModel.h>
#include <lantern/assets/detail/Pose.h>

namespace lantern::fuzz
{
namespace
{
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

void RunCookedModel(std::string_view input)
{
    if (const Result<Model> model = ReadCookedModel(SealCooked(WriteCookedModel({}), input), "Fuzzed"))
        PlayEveryClip(*model);
    else
        CheckCookedRefusal(model.error());
}

Inputs MakeModelSeeds()
{
    Model model = MakeSampleModel();
    model.parts.front().joint = 1;
    model.meshes.front().lodIndices = {2, 1, 0};
    model.meshes.front().lods = {{0, 3, 0.5F}};
    model.rig.clips.push_back(
        {"Turn",
         1,
         {{0, Channel::Property::Location, Channel::Curve::Cubic, {0, 1}, std::vector<Vec4>(6, Vec4(1))},
          {1, Channel::Property::Rotation, Channel::Curve::Linear, {0, 1}, {{0, 0, 0, 1}, {0, 1, 0, 0}}}}});
    const std::string file = WriteCookedModel(model);
    Must(ReadCookedModel(file, "the seed"));
    return {file.substr(CookedHeaderSize)};
}
}

const Target CookedModels{"cooked-model", RunCookedModel, MakeModelSeeds};
}
