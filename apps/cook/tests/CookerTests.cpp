#include <lantern/core/Files.h>
#include <lantern/core/Json.h>
#include <lantern/core/detail/Os.h>

#include <gmock/gmock.h>

namespace lantern
{
namespace
{
using testing::HasSubstr;

constexpr std::string_view Triangle = "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n";

struct Cooker : testing::Test
{
    [[nodiscard]] os::ProcessResult Run(std::vector<std::string> arguments) const
    {
        arguments.insert(arguments.begin(), JoinPath(GetParentPath(os::GetExecutablePath()), "lantern-cooker"));
        constexpr auto Capture = os::ProcessOptions::Stream::Capture;
        return os::RunProcess({std::move(arguments), {}, folder.GetPath(), Capture, Capture}).value();
    }

    TemporaryFolder folder;
};

TEST_F(Cooker, CooksAFolderAndThenSaysNothing)
{
    ASSERT_TRUE(WriteFile(folder / "Content/A.obj", Triangle));
    ASSERT_TRUE(WriteFile(folder / "Content/My models/B ♻.OBJ", Triangle));
    const os::ProcessResult first = Run({"cook", "Content", "Out"});
    EXPECT_EQ(first.exitStatus, 0);
    EXPECT_THAT(first.errors, HasSubstr("[2/2]"));
    EXPECT_THAT(ListFilesBelow(folder / "Out"), testing::ElementsAre("A.obj.lmodel", "My models/B ♻.OBJ.lmodel"));
    const os::ProcessResult second = Run({"cook", "Content", "Out"});
    EXPECT_EQ(second.exitStatus, 0);
    EXPECT_EQ(second.output + second.errors, "");
}

TEST_F(Cooker, ABadModelExitsWithTwoAndTheOthersAreCooked)
{
    ASSERT_TRUE(WriteFile(folder / "Content/Bad.obj", "v 0 0 0\nf 1 2 3\n"));
    ASSERT_TRUE(WriteFile(folder / "Content/Good.obj", Triangle));
    const os::ProcessResult result = Run({"cook", "Content", "Out"});
    EXPECT_EQ(result.exitStatus, 2);
    EXPECT_THAT(result.errors, HasSubstr("Content/Bad.obj:2: "));
    EXPECT_THAT(ListFilesBelow(folder / "Out"), testing::ElementsAre("Good.obj.lmodel"));
}

TEST_F(Cooker, ADamagedImageIsAnErrorUnlessAModelHasWarnedOfIt)
{
    ASSERT_TRUE(WriteFile(folder / "Content/A.obj", Format("mtllib A.mtl\nusemtl A\n{}", Triangle)));
    ASSERT_TRUE(WriteFile(folder / "Content/A.mtl", "newmtl A\nmap_Kd Named.png\n"));
    ASSERT_TRUE(WriteFile(folder / "Content/Named.png", "text"));
    const os::ProcessResult named = Run({"cook", "Content", "Out"});
    EXPECT_EQ(named.exitStatus, 0);
    EXPECT_THAT(named.errors, testing::AllOf(HasSubstr("warning: "), testing::Not(HasSubstr("error: "))));
    ASSERT_TRUE(WriteFile(folder / "Content/Alone.png", "text"));
    const os::ProcessResult alone = Run({"cook", "Content", "Out"});
    EXPECT_EQ(alone.exitStatus, 2);
    EXPECT_THAT(alone.errors, HasSubstr("error: Content/Alone.png: it is neither PNG nor JPEG"));
}

TEST_F(Cooker, ACookThatIsKilledWhileItWritesKeepsTheEarlierOutput)
{
    ASSERT_TRUE(WriteFile(folder / "Content/A.obj", Triangle));
    ASSERT_EQ(Run({"cook", "Content", "Out"}).exitStatus, 0);
    const std::string before = ReadFile(folder / "Out/A.obj.lmodel", 10000).value();
    std::string large;
    for (int face = 0; face < 100; ++face)
        large += Format("v 0 0 {0}\nv 1 0 {0}\nv 0 1 {0}\nf -3 -2 -1\n", face);
    ASSERT_TRUE(WriteFile(folder / "Content/A.obj", large));

    // Passing the limit on a file's size is a fatal signal, at the same byte in every run.
    const os::ProcessResult killed =
        os::RunProcess({.arguments = {"sh", "-c", R"(ulimit -c 0; ulimit -f 2; exec "$0" cook Content Out)",
                                      JoinPath(GetParentPath(os::GetExecutablePath()), "lantern-cooker")},
                        .workingFolder = folder.GetPath(),
                        .errors = os::ProcessOptions::Stream::Capture})
            .value();
    EXPECT_EQ(killed.exitStatus, 1);
    EXPECT_THAT(killed.errors, HasSubstr("A.obj: the import was stopped"));
    EXPECT_EQ(ReadFile(folder / "Out/A.obj.lmodel", 10000), before);
    EXPECT_THAT(ListFilesBelow(folder / "Out"), testing::ElementsAre("A.obj.lmodel"));

    EXPECT_EQ(Run({"cook", "Content", "Out"}).exitStatus, 0);
    EXPECT_GT(GetFileStamp(folder / "Out/A.obj.lmodel")->size, 10000);
}

TEST_F(Cooker, InspectPrintsOneJsonObjectEvenWithWarnings)
{
    ASSERT_TRUE(WriteFile(folder / "A.obj", Format("mtllib Gone.mtl\n{}", Triangle)));
    const os::ProcessResult result = Run({"inspect", "A.obj", "--json"});
    EXPECT_EQ(result.exitStatus, 0);
    EXPECT_THAT(result.errors, HasSubstr("Gone.mtl"));
    const Json report = Json::Parse(result.output, "output").value();
    EXPECT_EQ(report.Find("triangles")->AsInteger(), 1);
    EXPECT_EQ(report.Find("clips")->GetKind(), Json::Kind::Array);
}

TEST_F(Cooker, TellsBadInputFromFailure)
{
    ASSERT_TRUE(WriteFile(folder / "A.obj", Triangle));
    const os::ProcessResult missing = Run({"inspect", "Gone.glb", "--json"});
    EXPECT_EQ(missing.exitStatus, 2);
    EXPECT_EQ(missing.output, "");
    EXPECT_THAT(missing.errors, HasSubstr("Gone.glb: there is no such file"));
    EXPECT_EQ(Run({"bake"}).exitStatus, 2);
    EXPECT_EQ(Run({"cook-file", "A.obj", "A.obj"}).exitStatus, 2);
    EXPECT_EQ(Run({"cook-file", "A.obj", "A.obj/Below.lmodel"}).exitStatus, 1);
    EXPECT_EQ(Run({"cook-file", "A.obj", "A.lmodel"}).exitStatus, 0);
}
}
}
