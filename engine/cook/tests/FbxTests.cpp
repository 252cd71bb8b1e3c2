#include "ImportFixture.h"

#include <lantern/assets/detail/Pose.h>

namespace lantern
{
namespace
{
/// In centimetres, with Z up: a textured triangle 2 m tall, skinned to a bone that rises by 1 m in 2 s.
constexpr const char* SailFbx = R"(; FBX 7.4.0 project file
FBXHeaderExtension: {
  FBXVersion: 7400
}
GlobalSettings: {
  Properties70: {
    P: "UpAxis", "int", "Integer", "",2
    P: "UpAxisSign", "int", "Integer", "",1
    P: "FrontAxis", "int", "Integer", "",1
    P: "FrontAxisSign", "int", "Integer", "",-1
    P: "CoordAxis", "int", "Integer", "",0
    P: "CoordAxisSign", "int", "Integer", "",1
    P: "UnitScaleFactor", "double", "Number", "",1
    P: "TimeMode", "enum", "", "",6
  }
}
Objects: {
  Geometry: 1, "Geometry::Sail", "Mesh" {
    Vertices: *9 {
      a: 0,0,0,100,0,0,0,-50,200
    }
    PolygonVertexIndex: *3 {
      a: 0,1,-3
    }
    LayerElementMaterial: 0 {
      MappingInformationType: "AllSame"
      ReferenceInformationType: "IndexToDirect"
      Materials: *1 {
        a: 0
      }
    }
    Layer: 0 {
      LayerElement: {
        Type: "LayerElementMaterial"
        TypedIndex: 0
      }
    }
  }
  Model: 2, "Model::Sail", "Mesh" {
  }
  Material: 3, "Material::Cloth", "" {
    ShadingModel: "phong"
  }
  Texture: 4, "Texture::Cloth", "" {
    RelativeFilename: "C:\Art\Black and white.png"
  }
  Model: 5, "Model::Mast", "LimbNode" {
  }
  Deformer: 6, "Deformer::Skin", "Skin" {
  }
  Deformer: 7, "SubDeformer::Mast", "Cluster" {
    Indexes: *3 {
      a: 0,1,2
    }
    Weights: *3 {
      a: 1,1,1
    }
    Transform: *16 {
      a: 1,0,0,0,0,1,0,0,0,0,1,0,0,0,0,1
    }
    TransformLink: *16 {
      a: 1,0,0,0,0,1,0,0,0,0,1,0,0,0,0,1
    }
  }
  AnimationStack: 8, "AnimStack::Hoist", "" {
  }
  AnimationLayer: 9, "AnimLayer::Base", "" {
  }
  AnimationCurveNode: 10, "AnimCurveNode::T", "" {
  }
  AnimationCurve: 11, "AnimCurve::", "" {
    KeyTime: *2 {
      a: 0,92372316000
    }
    KeyValueFloat: *2 {
      a: 0,100
    }
  }
}
Connections: {
  C: "OO",2,0
  C: "OO",5,0
  C: "OO",1,2
  C: "OO",3,2
  C: "OP",4,3, "DiffuseColor"
  C: "OO",6,1
  C: "OO",7,6
  C: "OO",5,7
  C: "OO",9,8
  C: "OO",10,9
  C: "OP",10,5, "Lcl Translation"
  C: "OP",11,10, "d|Z"
}
)";

using Fbx = ImportFixture;

TEST_F(Fbx, ComesInMetresWithYUp)
{
    const ImportedModel imported = Import("Sail.fbx", SailFbx);
    EXPECT_THAT(imported.warnings, testing::IsEmpty());
    EXPECT_EQ(imported.summary.triangles, 1);
    EXPECT_LT(glm::distance(imported.model.bounds.max, Vec3(1, 2, 0.5F)), 1e-4F);
    EXPECT_EQ(imported.model.textures.at(imported.model.materials.at(0).baseColorMap.texture).width, 2);

    const Model inInches = Import("Sail.FBX", Replace(SailFbx, R"("Number", "",1)", R"("Number", "",2.54)")).model;
    EXPECT_NEAR(inInches.bounds.max.y, 200 * 0.0254F, 1e-4F);
}

TEST_F(Fbx, AClipMovesItsSkin)
{
    const Model model = Import("Sail.fbx", SailFbx).model;
    const Clip& clip = model.rig.clips.at(0);
    EXPECT_EQ(clip.name, Name("Hoist"));
    EXPECT_NEAR(clip.seconds, 2, 1e-4F);
    EXPECT_EQ(model.rig.joints[model.rig.root].name, Name("Mast"));

    std::vector<Transform> pose(model.rig.joints.size());
    std::vector<Mat4> composed(pose.size());
    SampleClip(model.rig, clip, 1, pose);
    ComposePose(model.rig, pose, composed);
    EXPECT_NEAR(std::ranges::max(PlaceVertices(model, model.parts.at(0), composed), {}, &Vec3::y).y, 2.5F, 1e-4F);
    EXPECT_NEAR(DecomposeMatrix(composed[model.rig.root]).scale.x, 1, 1e-4F);
}

TEST_F(Fbx, ADamagedPartIsAWarning)
{
    EXPECT_THAT(
        Import("A.fbx", Replace(SailFbx, "0,1,-3", "0,9,-3")).warnings,
        testing::ElementsAre(testing::ContainsRegex("A.fbx: a damaged part is left out: .*index out of range")));
}

TEST_F(Fbx, BadFilesAreRefusedByName)
{
    using testing::StartsWith;
    EXPECT_THAT(GetRefusal("A.fbx", "text"), StartsWith("A.fbx: this is not FBX"));
    EXPECT_THAT(GetRefusal("A.fbx", std::string(SailFbx, 700)), StartsWith("A.fbx: it cannot be imported"));
    EXPECT_THAT(GetRefusal("A.fbx", Replace(SailFbx, R"("",2)", R"("",7)")), StartsWith("A.fbx: its UpAxis is 7"));
}
}
}
